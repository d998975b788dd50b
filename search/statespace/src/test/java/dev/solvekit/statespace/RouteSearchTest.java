package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badState;
import static dev.solvekit.statespace.Expect.capped;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.graph.MutableValueGraph;
import com.google.common.graph.ValueGraphBuilder;
import com.google.common.math.BigIntegerMath;
import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.testing.OutsideData;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class RouteSearchTest {
  private static final long MAX = Long.MAX_VALUE;
  private static final PackedSpace COUNTING =
      PackedSpace.of((n, next) -> next.add(n + 1)).from(0);

  /** Flips one bit of so many: the layers are as wide as binomials. */
  static PackedSpace hypercube(int bits) {
    return PackedSpace.of((state, next) -> {
          for (int bit = 0; bit < bits; bit++) {
            next.add(state ^ (1L << bit));
          }
        })
        .from(0);
  }

  /** The states 0, 1, 2 and so on, joined by moves of these costs. */
  private static RouteSearch<Long, Integer> chain(long... costs) {
    return PackedSpace.of((n, next) -> {
          if (n < costs.length) {
            next.add(n + 1, 7, costs[(int) n]);
          }
        })
        .from(0)
        .toState(costs.length);
  }

  @Test
  void everySearch_startIsGoal_needsNoMove() {
    Outcome<Route<Long, Integer>> stay = Outcome.solved(Route.of(List.of(0L), List.of(), 0));
    for (RouteSearch<Long, Integer> search : List.of(
        COUNTING.toState(0).maxMoves(0).maxCost(0),
        COUNTING.toState(0).threads(Threads.of(2)),
        hypercube(3).reversible().toState(0))) {
      assertThat(List.of(search.shortest(), search.cheapest(), search.any()))
          .containsExactly(stay, stay, stay);
      assertThat(search.countShortest()).isEqualTo(Outcome.solved(BigInteger.ONE));
    }
  }

  @Test
  void everySearch_noStarts_isAnEmptyAnswer() {
    StateSpace<Integer, Integer> objects =
        StateSpace.<Integer>of(n -> List.of(n + 1)).fromAll(List.of());
    for (RouteSearch<?, Integer> search : List.of(
        objects.toState(0),
        COUNTING.from().toState(0).threads(Threads.of(2)),
        hypercube(3).from().reversible().toState(0))) {
      assertThat(
              List.of(search.shortest(), search.cheapest(), search.any(), search.countShortest()))
          .isEqualTo(Collections.nCopies(4, Outcome.impossible()));
    }
    assertThat(objects.reachable().count()).isEqualTo(Count.exactly(0));
    assertThat(COUNTING.from().reachable().statesPerDepth()).isEqualTo(Outcome.solved(List.of()));
  }

  @Test
  void any_dearWayMetFirst_findsTheRouteThatFitsTheCap() {
    MutableValueGraph<String, Long> graph = ValueGraphBuilder.directed().build();
    graph.putEdgeValue("a", "c", 9L);
    graph.putEdgeValue("a", "b", 1L);
    graph.putEdgeValue("b", "c", 1L);
    graph.putEdgeValue("c", "d", 5L);
    RouteSearch<String, Integer> search = StateSpace.of(
            graph, (from, to) -> graph.edgeValue(from, to).orElseThrow())
        .from("a")
        .toState("d")
        .guidedBy(state -> state.equals("b") ? 1000 : 0);
    assertThat(search.maxCost(10).any().orElseThrow().cost()).isEqualTo(7);
    assertThat(search.maxCost(6).any()).isEqualTo(Outcome.stopped(StopReason.CAP));
  }

  @Test
  void shortest_guided_goesStraightThere() {
    Outcome<Route<Long, Integer>> outcome =
        hypercube(64).toState(-1).guidedBy(n -> Long.bitCount(~n)).shortest();
    assertThat(outcome.orElseThrow().length()).isEqualTo(64);
    assertThat(outcome.work().nodes()).isEqualTo(64);
  }

  @Test
  void packedStates_zeroAndMinusOne_areOrdinary() {
    PackedSpace down = PackedSpace.of((n, next) -> next.add(n > -2 ? n - 1 : 1, 'd'));
    assertThat(down.from(0).reachable().count()).isEqualTo(Count.exactly(4));
    assertThat(down.from(-1).toState(0).shortest().orElseThrow())
        .isEqualTo(Route.of(List.of(-1L, -2L, 1L, 0L), List.of(100, 100, 100), 3));
  }

  @Test
  void shortest_directedGraphAsItsOwnPredecessors_walksTheEdgesBackwardsFromTheGoal() {
    MutableValueGraph<String, Long> graph = ValueGraphBuilder.directed().build();
    graph.putEdgeValue("a", "b", 1L);
    graph.putEdgeValue("a", "c", 1L);
    graph.putEdgeValue("b", "d", 1L);
    RouteSearch<String, Integer> search =
        StateSpace.of(graph).predecessors(graph).from("a").toState("d");
    assertThat(search.shortest().orElseThrow().states())
        .containsExactly("a", "b", "d")
        .inOrder();
  }

  /** The estimate for b hides the cheaper way to c until c has been expanded once. */
  @Test
  void cheapest_inconsistentEstimate_expandsAgain() {
    MutableValueGraph<String, Long> graph = ValueGraphBuilder.directed().build();
    graph.putEdgeValue("a", "b", 1L);
    graph.putEdgeValue("a", "c", 3L);
    graph.putEdgeValue("b", "c", 1L);
    graph.putEdgeValue("c", "d", 5L);
    Outcome<Route<String, Integer>> outcome = StateSpace.of(
            graph, (from, to) -> graph.edgeValue(from, to).orElseThrow())
        .from("a")
        .to("d"::equals, state -> state.equals("b") ? 5 : 0)
        .cheapest();
    assertThat(outcome.orElseThrow().states())
        .containsExactly("a", "b", "c", "d")
        .inOrder();
    assertThat(outcome.work().nodes()).isEqualTo(4);
  }

  /** The cost of d outgrows an int while that of c, found earlier, is still needed. */
  @Test
  void cheapest_costsPastInt_keepTheSmallOnes() {
    MutableValueGraph<String, Long> graph = ValueGraphBuilder.directed().build();
    graph.putEdgeValue("a", "b", 1L);
    graph.putEdgeValue("a", "c", 5L);
    graph.putEdgeValue("b", "d", 1L << 40);
    graph.putEdgeValue("c", "d", 1L << 33);
    Route<String, Integer> route = StateSpace.of(
            graph, (from, to) -> graph.edgeValue(from, to).orElseThrow())
        .from("a")
        .toState("d")
        .cheapest()
        .orElseThrow();
    assertThat(route.states()).containsExactly("a", "c", "d").inOrder();
    assertThat(route.cost()).isEqualTo(5 + (1L << 33));
  }

  @Test
  void labelledMove_withoutACost_costsOne() {
    StateSpace<Integer, String> counting =
        StateSpace.labelled((n, next) -> next.add(n + 1, "after " + n));
    assertThat(counting.from(0).toState(2).cheapest().orElseThrow())
        .isEqualTo(Route.of(List.of(0, 1, 2), List.of("after 0", "after 1"), 2));
  }

  @Test
  void cheapest_zeroCostCycle_ends() {
    PackedSpace ring = PackedSpace.of((n, next) -> next.add((n + 1) % 3, 0, 0)).from(0);
    assertThat(ring.toState(3).cheapest()).isEqualTo(Outcome.impossible());
    assertThat(ring.toState(2).cheapest().orElseThrow().cost()).isEqualTo(0);
  }

  @Test
  void costs_neverWrap() {
    assertThat(chain(MAX - 1, 1).cheapest().orElseThrow().cost()).isEqualTo(MAX);
    assertThat(chain(MAX, 1).cheapest()).isEqualTo(capped(MAX));
    Route<Long, Integer> dear = chain(MAX, MAX, MAX).shortest().orElseThrow();
    assertThat(dear.length()).isEqualTo(3);
    assertThrows(ArithmeticException.class, dear::cost);
  }

  @Test
  void first_goodEstimate_goesStraightThere() {
    Outcome<Route<Long, Integer>> outcome = hypercube(64)
        .to(state -> state == -1, state -> 9L * Long.bitCount(~state))
        .any();
    assertThat(outcome.orElseThrow().length()).isEqualTo(64);
    assertThat(outcome.work().nodes()).isEqualTo(64);
  }

  @Test
  void cheapest_perfectEstimate_breaksTiesTowardsTheGoal() {
    assertThat(hypercube(64)
            .to(n -> n == -1, n -> Long.bitCount(~n))
            .cheapest()
            .work()
            .nodes())
        .isEqualTo(64);
  }

  @Test
  void shortest_fromBothEnds_meetsFarFewerStates() {
    Outcome<Route<Long, Integer>> outcome =
        hypercube(40).reversible().toState(0b111111).shortest();
    assertThat(outcome.orElseThrow().length()).isEqualTo(6);
    assertThat(outcome.work().nodes()).isLessThan(2 * (1 + 40 + 780));
  }

  @Test
  void shortest_stopped_saysHowManyMovesAreNeeded() {
    assertThat(COUNTING.toState(-1).shortest(Budget.unlimited().withMaxNodes(10)))
        .isEqualTo(Outcome.stopped(StopReason.NODES).withLowerBound(11));
    assertThat(COUNTING.toState(-1).cheapest(Budget.unlimited().withMaxNodes(10)))
        .isEqualTo(Outcome.stopped(StopReason.NODES).withLowerBound(10));
  }

  @Test
  void shortest_longRoute_needsNoStack() {
    assertThat(COUNTING.toState(200_000).shortest().orElseThrow().length()).isEqualTo(200_000);
  }

  @Test
  void shortest_onAnyThreads_givesTheSameRoute() {
    RouteSearch<Long, Integer> search = PackedSpace.of((n, next) -> {
          next.add((n * 31 + 7) % 300_007);
          next.add(n * n % 300_007);
          next.add(n / 2);
        })
        .from(5, 6)
        .to(n -> n % 100_000 == 99_991 && n > 200_000);
    Outcome<Route<Long, Integer>> alone = search.shortest();
    assertThat(alone.work().nodes()).isGreaterThan(10_000);
    for (int count : new int[] {2, 3, 40}) {
      assertThat(search.threads(Threads.of(count)).shortest()).isEqualTo(alone);
    }
  }

  @Test
  void statesPerDepth_largeSpace_areTheBinomials() {
    List<Long> binomials = IntStream.rangeClosed(0, 17)
        .mapToObj(bits -> BigIntegerMath.binomial(17, bits).longValueExact())
        .toList();
    for (Reachable<Long> cube : List.of(
        hypercube(17).reachable(),
        hypercube(17).reachable().threads(Threads.of(3)),
        hypercube(17).ranked(1 << 17, state -> state).reachable())) {
      assertThat(cube.statesPerDepth().orElseThrow()).isEqualTo(binomials);
    }
  }

  @Test
  void count_sixMillionStates_holdUnder18BytesEach() {
    OutsideData.assumeExhaustive();
    Count count = PackedSpace.of((n, next) -> next.add((n + 1) % 6_000_000))
        .from(0)
        .reachable()
        .count();
    assertThat(count.work().peakBytes()).isLessThan(18 * count.orElseThrow());
  }

  @Test
  void countShortest_pastALong_isExact() {
    StateSpace<Cell, Integer> lattice =
        StateSpace.<Cell>of(cell -> List.of(cell.plus(Direction.DOWN), cell.plus(Direction.RIGHT)));
    assertThat(
            lattice.from(Cell.of(0, 0)).toState(Cell.of(50, 50)).countShortest().orElseThrow())
        .isEqualTo(BigIntegerMath.binomial(100, 50));
  }

  @Test
  void canonical_mergesStates_butRoutesHoldTheRealOnes() {
    PackedSpace packed = hypercube(30).from(0b1000).canonical(n -> (1L << Long.bitCount(n)) - 1);
    assertThat(packed.reachable().count()).isEqualTo(Count.exactly(31));
    assertThat(packed.reversible().toState(0b111000).shortest().orElseThrow())
        .isEqualTo(Route.of(List.of(0b1000L, 0b1001L, 0b1011L), List.of(0, 1), 2));
    assertThat(packed.toState(7).countShortest().orElseThrow())
        .isEqualTo(BigInteger.valueOf(29 * 28));

    StateSpace<Integer, Integer> line =
        StateSpace.<Integer>of(n -> List.of(n + 1, n - 1)).canonical(Math::abs).from(-1);
    assertThat(line.reversible().toState(3).shortest().orElseThrow())
        .isEqualTo(Route.of(List.of(-1, -2, -3), List.of(1, 1), 2));
  }

  @Test
  void objects_withOneHashCode_stayApart() {
    StateSpace<String, Integer> words =
        StateSpace.<String>of(s -> s.length() < 12 ? List.of(s + "Aa", s + "BB") : List.of());
    assertThat(words.from("").reachable().count()).isEqualTo(Count.exactly(127));
    assertThat(words.from("").bytesPerState(1000).reachable().count().work().peakBytes())
        .isGreaterThan(127_000);
  }

  @Test
  void forEach_visitorStops_isNoExactCount() {
    assertThat(COUNTING.reachable().forEachState(n -> n < 4))
        .isEqualTo(Count.atLeast(5, StopReason.VISITOR));
  }

  @Test
  void callback_throws_arrivesUnchanged() {
    RuntimeException mine = new IllegalStateException("mine");
    RouteSearch<Long, Integer> search = hypercube(20).to(state -> {
      if (Long.bitCount(state) == 6) {
        throw mine;
      }
      return false;
    });
    assertThat(assertThrows(RuntimeException.class, search.threads(Threads.of(2))::shortest))
        .isSameInstanceAs(mine);
  }

  @Test
  void badUse_isNamed() {
    StateSpace<Integer, Integer> paid = StateSpace.<Integer>of(n -> List.of(1), (from, to) -> -3);
    badArgument(chain(-2)::cheapest, "negative cost: -2");
    badArgument(paid.from(0).toState(1)::shortest, "negative cost: -3");
    badArgument(COUNTING.to(n -> false, n -> -1)::cheapest, "negative estimate: -1");
    badArgument(COUNTING.ranked(2, n -> n).reachable()::count, "rank 2 is not from 0 to 1");
    badArgument(() -> COUNTING.ranked(0, n -> n), "there must be at least one rank, not 0");
    badArgument(() -> paid.ranked(0, n -> n), "there must be at least one rank, not 0");
    badArgument(() -> paid.bytesPerState(0), "a state takes at least one byte, not 0");
    badArgument(() -> chain().maxMoves(-1), "negative cap on moves: -1");
    badArgument(() -> chain().maxCost(-1), "negative cap on cost: -1");
    badState(paid::reachable, "a search needs a start: call from()");
    badState(PackedSpace.of((n, next) -> {})::reachable, "a search needs a start: call from()");
    RouteSearch<Long, Integer> lie =
        COUNTING.from(5, 50).reversible().toState(2); // Counting down is no move.
    assertThat(assertThrows(IllegalStateException.class, lie::shortest))
        .hasMessageThat()
        .startsWith("the route cannot be played again");
  }

  @Test
  void route_isAValue() {
    Route<String, Character> route = Route.of(List.of("a", "b"), List.of('x'), 2);
    new EqualsTester()
        .addEqualityGroup(route, route.map(state -> state, move -> move))
        .addEqualityGroup(route.map(state -> state + state, move -> move))
        .addEqualityGroup(route.map(state -> state, move -> 'y'))
        .addEqualityGroup(Route.of(route.states(), route.moves(), 0))
        .testEquals();
    assertThat(route.toString()).isEqualTo("Route[x]");
    badArgument(
        () -> Route.of(List.of(1), List.of(2), 0), "1 moves need one more state than that, not 1");
    badArgument(() -> Route.of(List.of(1), List.of(), -1), "negative cost: -1");
  }

  @Test
  void from_anArray_isRefused() {
    Expect.badArgument(
        () -> StateSpace.<int[]>of(state -> List.of()).from(new int[] {0}),
        "states are compared with equals, which no two arrays pass: use a List or a record of values");
  }
}
