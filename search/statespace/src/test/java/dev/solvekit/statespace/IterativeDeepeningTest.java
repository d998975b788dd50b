package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badState;
import static dev.solvekit.statespace.Expect.capped;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.statespace.IterativeDeepening.Solution;
import dev.solvekit.statespace.RandomGraph.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class IterativeDeepeningTest {
  /** A walk on edges, whose labels are the moves. */
  private static final class Walk implements InPlacePuzzle {
    private final List<Edge> edges;
    private final long[] estimates;
    private final int goal;
    int at;

    Walk(List<Edge> edges, long[] estimates, int start, int goal) {
      this.edges = edges;
      this.estimates = estimates;
      this.goal = goal;
      at = start;
    }

    @Override
    public void listMoves(MoveList moves) {
      if (moves.depth() > 0) {
        assertThat(edges.get(moves.lastMove()).to()).isEqualTo(at);
        assertThat(moves.lastEstimate()).isEqualTo(estimateOf(at));
      } else {
        badState(moves::lastMove, "no move has been made");
        badState(moves::lastEstimate, "no move has been made");
      }
      edges.stream()
          .filter(edge -> edge.from() == at)
          .forEach(edge -> moves.add(edge.label(), estimateOf(edge.to()), (int) edge.cost()));
    }

    private int estimateOf(int state) {
      return (int) Math.min(estimates[state], Integer.MAX_VALUE);
    }

    @Override
    public void apply(int move) {
      at = edges.get(move).to();
    }

    @Override
    public void undo(int move) {
      assertThat(edges.get(move).to()).isEqualTo(at);
      at = edges.get(move).from();
    }

    @Override
    public boolean isSolved() {
      return at == goal;
    }
  }

  /**
   * Counts up to a goal by moves of one step, which it knows to be perfect or knows nothing about.
   */
  static final class Counter implements InPlacePuzzle {
    private final boolean informed;
    private final int ways;
    int left;

    Counter(int left, boolean informed) {
      this(left, informed, 1);
    }

    Counter(int left, boolean informed, int ways) {
      this.ways = ways;
      this.left = left;
      this.informed = informed;
    }

    @Override
    public void listMoves(MoveList moves) {
      for (int move = 1; move <= ways; move++) {
        moves.add(move, informed ? left - 1 : 0);
      }
    }

    @Override
    public void apply(int move) {
      left--;
    }

    @Override
    public void undo(int move) {
      left++;
    }

    @Override
    public boolean isSolved() {
      return left == 0;
    }
  }

  @Property(tries = 500)
  void cheapest_agreesWithBellmanFord(@ForAll long seed, @ForAll @IntRange(max = 14) int maxMoves) {
    RandomGraph graph = new RandomGraph(seed);
    Assume.that(graph.edges.stream().allMatch(edge -> edge.cost() <= Integer.MAX_VALUE));
    int start = graph.starts.get(0);
    Walk walk = new Walk(graph.edges, graph.estimates, start, graph.goal);
    IterativeDeepening search = IterativeDeepening.of(walk).avoidingRepeats(() -> walk.at);
    long least = graph.cheapest(List.of(start), maxMoves);

    if (graph.cheapest(List.of(start), graph.size) == RandomGraph.NONE) {
      assertThat(search.cheapest()).isEqualTo(Outcome.impossible());
    } else if (least == RandomGraph.NONE) {
      assertThat(search.maxMoves(maxMoves).cheapest()).isEqualTo(Outcome.stopped(StopReason.CAP));
    } else {
      Solution solution = search.maxMoves(maxMoves).maxCost(least).cheapest().orElseThrow();
      List<Integer> states = new ArrayList<>(List.of(start));
      solution.moves().forEach(move -> states.add(graph.edges.get(move).to()));
      graph.replay(Outcome.solved(Route.of(states, solution.moves(), solution.cost())));
      assertThat(solution.cost()).isEqualTo(least);
      assertThat(solution.moves().size()).isAtMost(maxMoves);
    }
    assertThat(walk.at).isEqualTo(start);
  }

  @Test
  void cheapest_deepSolution_needsNoStack() {
    assertThat(IterativeDeepening.of(new Counter(100_000, true))
            .cheapest()
            .orElseThrow()
            .cost())
        .isEqualTo(100_000);
  }

  @Test
  void cheapest_stopped_givesItsBoundAndRestoresThePuzzle() {
    Counter counter = new Counter(50, false);
    assertThat(IterativeDeepening.of(counter).cheapest(Budget.unlimited().withMaxNodes(12)))
        .isEqualTo(Outcome.stopped(StopReason.NODES).withLowerBound(4));
    assertThat(counter.left).isEqualTo(50);
    assertThat(IterativeDeepening.of(counter).maxCost(49).cheapest()).isEqualTo(capped(50));
  }

  @Test
  void cheapest_fullHeap_isStoppedAndRestoresThePuzzle() {
    Counter counter = new Counter(50, true);
    IterativeDeepening search = IterativeDeepening.of(counter).avoidingRepeats(() -> {
      if (counter.left == 20) {
        throw new OutOfMemoryError("simulated");
      }
      return counter.left;
    });
    assertThat(search.cheapest()).isEqualTo(Outcome.stopped(StopReason.MEMORY).withLowerBound(50));
    assertThat(counter.left).isEqualTo(50);
  }

  @Test
  void forEachCheapest_visitsEachOnce_untilTheVisitorStops() {
    Counter counter = new Counter(2, false, 2);
    List<Solution> all = new ArrayList<>();
    assertThat(IterativeDeepening.of(counter).forEachCheapest(all::add))
        .isEqualTo(Count.exactly(4));
    assertThat(all.stream().map(Solution::moves).toList().toString())
        .isEqualTo("[[2, 2], [2, 1], [1, 2], [1, 1]]");
    assertThat(IterativeDeepening.of(counter).forEachCheapest(first -> false))
        .isEqualTo(Count.atLeast(1, StopReason.VISITOR));
    assertThat(counter.left).isEqualTo(2);
  }

  @Test
  void solution_isAValue() {
    Function<Integer, Solution> counting =
        goal -> IterativeDeepening.of(new Counter(goal, true)).cheapest().orElseThrow();
    new EqualsTester()
        .addEqualityGroup(counting.apply(2), counting.apply(2))
        .addEqualityGroup(counting.apply(0))
        .testEquals();
    assertThat(counting.apply(2).toString()).isEqualTo("[1, 1] at a cost of 2");
  }

  @Test
  void badMoves_areNamed() {
    BiFunction<Integer, Integer, IterativeDeepening> oneMove =
        (cost, estimate) -> IterativeDeepening.of(
            new Walk(List.of(new Edge(0, 1, cost, 0)), new long[] {0, estimate}, 0, 1));
    badArgument(oneMove.apply(-1, 0)::cheapest, "negative cost: -1");
    badArgument(oneMove.apply(1, -1)::cheapest, "negative estimate: -1");
    badArgument(oneMove.apply(0, 0)::cheapest, "a move that costs 0 needs avoidingRepeats()");
  }
}
