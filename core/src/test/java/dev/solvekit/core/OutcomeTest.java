package dev.solvekit.core;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.core.StopReason.CAP;
import static dev.solvekit.core.StopReason.TIME;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

final class OutcomeTest {
  private static final Work WORK = Work.of(1, Duration.ofMillis(2), 3);
  private static final Outcome.Solved<String> SOLVED = Outcome.solved("abc").withWork(WORK);
  private static final Outcome<String> IMPOSSIBLE = Outcome.<String>impossible().withWork(WORK);
  private static final Outcome.Stopped<String> STOPPED =
      Outcome.<String>stopped(TIME).withWork(WORK).withBest("abcd").withLowerBound(2);
  private static final List<Outcome<String>> ALL = List.of(SOLVED, IMPOSSIBLE, STOPPED);

  @Test
  void fold_callsTheMatchingFunction() {
    assertThat(ALL.stream()
            .map(o -> o.fold(text -> text, () -> "none", s -> s.reason().name())))
        .containsExactly("abc", "none", "TIME")
        .inOrder();
  }

  @Test
  void map_keepsTheEndingBoundAndWork() {
    assertThat(ALL.stream().map(outcome -> outcome.map(String::length).toString()))
        .containsExactly("Solved[3]", "Impossible", "Stopped[TIME, best 4, at least 2]")
        .inOrder();
    ALL.forEach(outcome -> assertThat(outcome.map(String::length).work()).isEqualTo(WORK));
    assertThat(Outcome.stopped(CAP).toString()).isEqualTo("Stopped[CAP]");
  }

  @Test
  void flatMap_goesOnOnlyFromASolution() {
    List<Outcome<Integer>> next = ALL.stream()
        .map(outcome ->
            outcome.flatMap(text -> Outcome.<Integer>stopped(CAP).withBest(text.length())))
        .toList();

    assertThat(next.toString()).isEqualTo("[Stopped[CAP, best 3], Impossible, Stopped[TIME]]");
    assertThat(next.stream().map(Outcome::work))
        .containsExactly(Work.NONE, WORK, WORK)
        .inOrder();
  }

  @Test
  void solution_isNeverTheBestSoFar() {
    assertThat(SOLVED.solution()).hasValue(SOLVED.value());
    assertThat(IMPOSSIBLE.solution()).isEmpty();
    assertThat(STOPPED.solution()).isEmpty();
    assertThat(STOPPED.best()).hasValue("abcd");
    assertThat(STOPPED.lowerBound()).hasValue(2);
  }

  @Test
  void orElseThrow_tellsImpossibleFromStopped() {
    assertThat(SOLVED.orElseThrow()).isEqualTo("abc");
    assertThrows(NoSuchElementException.class, IMPOSSIBLE::orElseThrow);
    StoppedException stop = assertThrows(StoppedException.class, STOPPED::orElseThrow);
    assertThat(stop.reason()).isEqualTo(TIME);
    assertThat(stop).hasMessageThat().isEqualTo("stopped: time");
  }

  @Test
  void orIfImpossible_doesNotTakeAStopForAnAnswer() {
    assertThat(SOLVED.orIfImpossible("none")).isEqualTo("abc");
    assertThat(IMPOSSIBLE.orIfImpossible("none")).isEqualTo("none");
    assertThrows(StoppedException.class, () -> STOPPED.orIfImpossible("none"));
  }

  @Test
  void count_saysWhetherItIsExact() {
    Count partial = Count.atLeast(2, CAP).withWork(WORK);

    assertThat(Count.exactly(7).orElseThrow()).isEqualTo(7);
    assertThat(Count.exactly(0).stopReason()).isEmpty();
    assertThat(Count.exactly(7).toString()).isEqualTo("7");
    assertThat(partial.value()).isEqualTo(2);
    assertThat(partial.isExact()).isFalse();
    assertThat(partial.stopReason()).hasValue(CAP);
    assertThat(partial.work().toString()).isEqualTo("1 nodes, 2 ms, 3 bytes");
    assertThat(partial.toString()).isEqualTo("at least 2 (CAP)");
    assertThat(assertThrows(StoppedException.class, partial::orElseThrow).reason())
        .isEqualTo(CAP);
  }

  @Test
  void negativeFigures_areRefused() {
    assertThrows(IllegalArgumentException.class, () -> Count.exactly(-1));
    assertThrows(IllegalArgumentException.class, () -> Work.of(-1, Duration.ZERO, 0));
    assertThrows(IllegalArgumentException.class, () -> Work.of(0, Duration.ofNanos(-1), 0));
    assertThrows(IllegalArgumentException.class, () -> Work.of(0, Duration.ZERO, -1));
  }

  @Test
  void equals_ignoresTheWork() {
    new EqualsTester()
        .addEqualityGroup(SOLVED, Outcome.solved("abc"))
        .addEqualityGroup(Outcome.solved("abcd"))
        .addEqualityGroup(IMPOSSIBLE, Outcome.impossible())
        .addEqualityGroup(STOPPED, STOPPED.withWork(Work.NONE))
        .addEqualityGroup(STOPPED.withBest("x"))
        .addEqualityGroup(STOPPED.withLowerBound(3))
        .addEqualityGroup(Outcome.stopped(TIME))
        .addEqualityGroup(Outcome.stopped(CAP))
        .addEqualityGroup(Count.exactly(1), Count.exactly(1).withWork(WORK))
        .addEqualityGroup(Count.exactly(2))
        .addEqualityGroup(Count.atLeast(1, CAP))
        .addEqualityGroup(WORK, Work.of(1, Duration.ofMillis(2), 3))
        .addEqualityGroup(Work.of(0, Duration.ofMillis(2), 3))
        .addEqualityGroup(Work.of(1, Duration.ZERO, 3))
        .addEqualityGroup(Work.of(1, Duration.ofMillis(2), 0))
        .testEquals();
  }
}
