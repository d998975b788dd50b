package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class BacktrackingTest {
  private static final Budget FREE = Budget.unlimited();

  private record Purse(int owed, int coins) {
    List<Purse> payOne() {
      return Stream.of(5, 4, 1)
          .filter(coin -> coin <= owed)
          .map(coin -> new Purse(owed - coin, coins + 1))
          .toList();
    }
  }

  private static final Backtracking<Purse> CHANGE = ChoiceTree.from(new Purse(8, 0), Purse::payOne)
      .cost(purse -> purse.coins() + Integer.signum(purse.owed()))
      .solvedWhen(purse -> purse.owed() == 0);

  private static Backtracking<Integer> chain(int length) {
    return ChoiceTree.from(0, n -> List.of(n + 1)).solvedWhen(n -> n == length);
  }

  @Test
  void count_spendsOneNodeForTheRootAndOneForEachChoice() {
    Count count = Binary.numbers(3).count();
    assertThat(count).isEqualTo(Count.exactly(8));
    assertThat(count.work().nodes()).isEqualTo(15);
    assertThat(Binary.numbers(3).count(FREE.withMaxNodes(14)))
        .isEqualTo(Count.atLeast(7, StopReason.NODES));
    assertThat(Binary.numbers(3).maxSolutions(2).count().work().nodes()).isEqualTo(5);
  }

  @Test
  void first_aMillionLevelsDeep_needsNoStack() {
    assertThat(Binary.numbers(1_000_000).first()).isEqualTo(Outcome.solved(0L));
    assertThat(chain(3000).threads(Threads.of(2)).first()).isEqualTo(Outcome.solved(3000));
  }

  @Test
  void first_chargesForALongPathAndForTheStatesHeld() {
    assertThat(Binary.numbers(15).first().work().peakBytes()).isEqualTo(0);
    assertThat(Binary.numbers(16).first().work().peakBytes()).isEqualTo((32 + 56) * 4);
    assertThat(chain(10).first().work().peakBytes()).isEqualTo(10 * 64);
    Backtracking<String> words = ChoiceTree.from("", word -> List.of(word + "a", word + "b"))
        .solvedWhen(word -> word.length() == 5);
    assertThat(words.count().work().peakBytes()).isEqualTo(10 * 64);
  }

  @Test
  void first_endlessDescent_stopsForMemory() {
    assertThat(chain(-1).first(FREE.withMaxMemory(100_000)))
        .isEqualTo(Outcome.stopped(StopReason.MEMORY));
  }

  @Test
  void cheapest_prunesByTheBound() {
    Outcome<Purse> best = CHANGE.cheapest();
    assertThat(best).isEqualTo(Outcome.solved(new Purse(0, 2)));
    assertThat(best.work().nodes()).isEqualTo(9);
    assertThat(Binary.numbers(40).cheapest()).isEqualTo(Outcome.solved(0L));
  }

  @Test
  void cheapest_stopped_givesTheBestSoFarAndTheRootsBound() {
    Outcome.Stopped<Purse> stopped = Outcome.stopped(StopReason.NODES);
    assertThat(CHANGE.cheapest(FREE.withMaxNodes(5)))
        .isEqualTo(stopped.withBest(new Purse(0, 4)).withLowerBound(1));
    assertThat(CHANGE.cheapest(FREE.withMaxNodes(2))).isEqualTo(stopped.withLowerBound(1));
    assertThat(CHANGE.cheapest(FREE.withMaxNodes(0))).isEqualTo(stopped);
  }

  @Test
  void cheapest_stoppedInItsLastOpenBranch_givesThatBranchsBound() {
    // Under the root are a solution of cost 900, and an endless tree in which nothing costs under
    // 40.
    Backtracking<Integer> search = ChoiceTree.from(
            0, n -> n == 0 ? List.of(900, 40) : List.of(50, 60))
        .cost(n -> n)
        .solvedWhen(n -> n == 900);
    assertThat(search.cheapest(FREE.withMaxNodes(15)))
        .isEqualTo(Outcome.stopped(StopReason.NODES).withBest(900).withLowerBound(40));
    Outcome<Integer> shared = search.threads(Threads.of(2)).cheapest(FREE.withMaxNodes(50_000));
    assertThat(((Outcome.Stopped<?>) shared).lowerBound()).hasValue(50);
  }

  @Test
  void cheapest_stoppedWithChoicesLeftAtTheRoot_provesMoreThanTheRootsCost() {
    // Each step costs 1 or 2, and the tree is endless.
    Backtracking<Integer> search =
        ChoiceTree.from(0, n -> List.of(n + 1, n + 2)).cost(n -> n).solvedWhen(n -> false);
    long early = lowerBound(search.cheapest(FREE.withMaxNodes(100)));
    long late = lowerBound(search.cheapest(FREE.withMaxNodes(10_000)));
    assertThat(early).isGreaterThan(0);
    assertThat(late).isGreaterThan(early);
  }

  private static long lowerBound(Outcome<?> stopped) {
    return ((Outcome.Stopped<?>) stopped).lowerBound().orElseThrow();
  }

  @Test
  void forEachSolution_visitorSaysStop_countsTheLastOneSeen() {
    assertThat(Binary.numbers(40).forEachSolution(number -> number < 2))
        .isEqualTo(Count.atLeast(3, StopReason.VISITOR));
    assertThat(Binary.numbers(3).forEachSolution(FREE.withMaxNodes(5), number -> true))
        .isEqualTo(Count.atLeast(2, StopReason.NODES));
  }

  @Test
  void solutions_areLazy() {
    AtomicInteger roots = new AtomicInteger();
    Stream<Long> stream =
        Binary.numbers(60).map(n -> n + roots.getAndIncrement()).solutions();
    assertThat(roots.get()).isEqualTo(0);
    assertThat(stream.limit(3).toList()).containsExactly(0L, 2L, 4L).inOrder();
    assertThat(roots.get()).isEqualTo(3);
    assertThat(Binary.numbers(2).solutions().parallel().toList())
        .containsExactly(0L, 1L, 2L, 3L)
        .inOrder();
  }

  @Test
  void solutions_atALimit_throwEveryTime() {
    Iterator<Long> limited = Binary.numbers(3).solutions(FREE.withMaxNodes(4)).iterator();
    assertThat(limited.next()).isEqualTo(0);
    for (int i = 0; i < 2; i++) {
      assertThat(assertThrows(StoppedException.class, limited::hasNext).reason())
          .isEqualTo(StopReason.NODES);
    }

    Iterator<Long> capped = Binary.numbers(3).maxSolutions(2).solutions().iterator();
    assertThat(List.of(capped.next(), capped.next())).containsExactly(0L, 1L);
    assertThat(assertThrows(StoppedException.class, capped::hasNext).reason())
        .isEqualTo(StopReason.CAP);
  }

  @Test
  void map_keepsTheCapAndIsNotCalledToCount() {
    Backtracking<Long> search = Binary.numbers(3).maxSolutions(5).map(number -> {
      throw new AssertionError();
    });
    assertThat(search.count()).isEqualTo(Count.atLeast(5, StopReason.CAP));
  }

  @Test
  void maxSolutions_zero_isRefused() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> CHANGE.maxSolutions(0)))
        .hasMessageThat()
        .isEqualTo("the cap on solutions must be 1 or more, not 0");
  }

  @Test
  void batches_shareOneBudgetAndKeepWhatWasFinished() {
    List<Backtracking<Long>> three = Collections.nCopies(3, Binary.numbers(3));
    List<Outcome<Long>> firsts =
        Backtracking.firstOfEach(three, Threads.one(), FREE.withMaxNodes(9));
    assertThat(firsts)
        .containsExactly(Outcome.solved(0L), Outcome.solved(0L), Outcome.stopped(StopReason.NODES))
        .inOrder();
    assertThat(firsts.get(0).work().nodes()).isEqualTo(9);

    Count unreached = Count.atLeast(0, StopReason.NODES);
    assertThat(Backtracking.countEach(three, Threads.one(), FREE.withMaxNodes(15)))
        .containsExactly(Count.exactly(8), unreached, unreached)
        .inOrder();
  }

  @Test
  void batches_handEachSearchsMemoryToTheNext() {
    Backtracking<List<Integer>> cover =
        ExactCover.of(List.of(1)).options(List.of(1, 1), (item, option) -> option.cover(item));
    for (Backtracking<Integer> search : List.of(chain(40), cover.map(List::size))) {
      List<Backtracking<Integer>> many = Collections.nCopies(50, search);
      assertThat(Backtracking.firstOfEach(many, Threads.one()).get(49).work().peakBytes())
          .isEqualTo(search.first().work().peakBytes());
      assertThat(Backtracking.countEach(many, Threads.one()).get(49).work().peakBytes())
          .isEqualTo(search.count().work().peakBytes());
    }
  }

  @Test
  void mapWithCost_givesEachSolutionsOwnCost() {
    Backtracking<String> bills = ExactCover.of(List.of('a', 'b'))
        .options(List.of("ab", "a", "b"), (name, option) -> {
          name.chars().forEach(item -> option.cover((char) item));
          option.cost(name.length() == 1 ? 1 : 4);
        })
        .mapWithCost((options, cost) -> options + " for " + cost);

    assertThat(bills.solutions().toList()).containsExactly("[ab] for 4", "[a, b] for 2");
    assertThat(bills.threads(Threads.of(2)).cheapest().orElseThrow()).isEqualTo("[a, b] for 2");
  }

  @Test
  void over_theSameStateTwice_isRefused() {
    Backtrackable<String> shared = new Backtrackable<>() {
      @Override
      public boolean isSolved() {
        return true;
      }

      @Override
      public int choices() {
        return 0;
      }

      @Override
      public boolean choose(int choice) {
        return false;
      }

      @Override
      public void undo(int choice) {}

      @Override
      public String solution() {
        return "at the root";
      }
    };
    Backtracking<String> search = Backtracking.over(() -> shared);

    assertThat(search.first().orElseThrow()).isEqualTo("at the root");
    assertThat(assertThrows(IllegalArgumentException.class, search::first))
        .hasMessageThat()
        .isEqualTo("the supplier must make a new state each time, but gave the same one twice");
  }
}
