package dev.solvekit.simulation;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.testing.ChildJvm;
import dev.solvekit.testing.FakeClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class TurnRunTest {
  /** The diagram of {@link TurnCycle}: 0 and 1 lead into the ring from 2 to 7. */
  private static final TurnRun<Integer> LASSO = TurnRun.of(0, x -> x == 7 ? 2 : x + 1);

  @Property(tries = 300)
  void everyAnswer_randomFunction_matchesARememberedHistory(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int size) {
    Random random = new Random(seed);
    int[] next = random.ints(size, 0, size).toArray();
    List<Integer> history = new ArrayList<>();
    int state = 0;
    for (; !history.contains(state); state = next[state]) {
      history.add(state);
    }
    int entry = history.indexOf(state);
    int length = history.size() - entry;
    int goal = random.nextInt(size);
    long far = random.nextLong(Long.MAX_VALUE) >> random.nextInt(63);
    int reduced = (int) (far < entry ? far : entry + (far - entry) % length);

    for (TurnRun<List<Integer>> run : List.<TurnRun<List<Integer>>>of(
        TurnRun.of(List.of(0), box -> List.of(next[box.get(0)])),
        TurnRun.inPlace(List.of(0), box -> box.set(0, next[box.get(0)]), ArrayList::new))) {
      assertThat(run.cycle().orElseThrow())
          .isEqualTo(new TurnCycle<>(new Turn<>(entry, List.of(state)), length));
      assertThat(run.after(far).orElseThrow()).containsExactly(history.get(reduced));
      Outcome<Turn<List<Integer>>> found = run.until(box -> box.contains(goal));
      assertThat(found)
          .isEqualTo(
              history.contains(goal)
                  ? Outcome.solved(new Turn<>(history.indexOf(goal), List.of(goal)))
                  : Outcome.impossible());
      assertThat(found.work().nodes()).isAtMost(3L * history.size());
      assertThat(run.trace().limit(history.size()).toList().stream()
              .map(turn -> turn.state().get(0)))
          .containsExactlyElementsIn(history)
          .inOrder();
    }
  }

  @Test
  void until_atAndPastTheCap_tellsThemApart() {
    assertThat(LASSO.maxTurns(5).until(x -> x == 5)).isEqualTo(Outcome.solved(new Turn<>(5, 5)));
    assertThat(LASSO.maxTurns(4).until(x -> x == 5))
        .isEqualTo(Outcome.stopped(StopReason.CAP).withLowerBound(5));
    assertThat(LASSO.maxTurns(0).until(x -> x == 0)).isEqualTo(Outcome.solved(new Turn<>(0, 0)));
    assertThat(LASSO.maxTurns(24).until(x -> x == 9)).isEqualTo(Outcome.impossible());
  }

  @Test
  void after_beyondTheCap_needsACycleWithinIt() {
    assertThat(LASSO.maxTurns(24).after(1_000_000_000_000_000_000L)).isEqualTo(Outcome.solved(4));
    assertThat(LASSO.maxTurns(5).after(5)).isEqualTo(Outcome.solved(5));
    assertThat(LASSO.maxTurns(5).after(6)).isEqualTo(Outcome.stopped(StopReason.CAP));
    assertThat(LASSO.maxTurns(5).cycle()).isEqualTo(Outcome.stopped(StopReason.CAP));
    assertThat(LASSO.after(0)).isEqualTo(Outcome.solved(0));
  }

  @Test
  void cycle_ofTenMillionStates_fitsASmallHeap() {
    assertThat(ChildJvm.run("16m", LongCycle.class).out().strip()).isEqualTo("10000019");
  }

  static final class LongCycle {
    public static void main(String[] unused) {
      System.out.println(
          TurnRun.of(0, x -> (x + 1) % 10_000_019).cycle().orElseThrow().length());
    }
  }

  @Test
  void trace_includesItsLastTurnAndThrowsAtALimit() {
    assertThat(LASSO.maxTurns(2).trace(x -> x == 2).toList())
        .containsExactly(new Turn<>(0, 0), new Turn<>(1, 1), new Turn<>(2, 2))
        .inOrder();
    assertThat(assertThrows(StoppedException.class, LASSO.maxTurns(2).trace()::toList)
            .reason())
        .isEqualTo(StopReason.CAP);
    Stream<Turn<Integer>> hurried = LASSO.trace(x -> false, Budget.unlimited().withMaxNodes(3));
    assertThat(assertThrows(StoppedException.class, hurried::toList).reason())
        .isEqualTo(StopReason.NODES);
  }

  @Test
  void step_inPlace_changesNoStateThatTheCallerHolds() {
    List<Integer> start = new ArrayList<>(List.of(1));
    TurnRun<List<Integer>> run = TurnRun.inPlace(start, list -> list.add(0), ArrayList::new);
    start.clear();
    run.start().state().clear();
    Turn<List<Integer>> first = run.start();

    assertThat(run.step(first)).isEqualTo(new Turn<>(1, List.of(1, 0)));
    assertThat(first).isEqualTo(new Turn<>(0, List.of(1)));
  }

  @Test
  void badArguments_areRefusedByName() {
    assertRefused(() -> LASSO.maxTurns(-1), "negative turn cap: -1");
    assertRefused(() -> LASSO.after(-1), "negative turn: -1");
    assertRefused(() -> new Turn<>(-1, 0), "negative turn: -1");
    assertRefused(() -> new TurnCycle<>(LASSO.start(), 0), "a cycle has at least one turn, not 0");
    assertRefused(
        () -> TurnRun.inPlace(new int[1], state -> {}, int[]::clone),
        "a copy must equal its original; does it have equals?");
    assertRefused(
        () -> TurnRun.inPlace(new int[1], state -> {}, state -> state),
        "copy must return a new object, not the one it is given");
  }

  @Test
  void of_statesThatCannotBeCompared_areRefusedAndAStandstillIsNot() {
    TurnRun<List<Integer>> growing = TurnRun.of(new ArrayList<>(), list -> {
      list.add(1);
      return list;
    });

    assertThat(assertThrows(
            IllegalArgumentException.class, () -> growing.until(list -> list.size() == 5)))
        .hasMessageThat()
        .isEqualTo("the rule changes the state that it is given: use TurnRun.inPlace");
    assertThrows(IllegalArgumentException.class, () -> TurnRun.of(new int[1], int[]::clone));
    assertThat(TurnRun.of("still", state -> state).cycle().orElseThrow().length())
        .isEqualTo(1);
  }

  @Test
  void trace_readLongAfterTheCall_hasItsWholeTimeout() {
    FakeClock clock = FakeClock.standingStill();
    Stream<Turn<Integer>> trace =
        LASSO.trace(x -> x == 2, Budget.timeout(Duration.ofSeconds(1)).withClock(clock));
    clock.advance(Duration.ofMinutes(1));

    assertThat(trace.toList()).hasSize(3);
  }
}
