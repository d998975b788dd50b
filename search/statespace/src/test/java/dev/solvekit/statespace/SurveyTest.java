package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badState;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

final class SurveyTest {
  private static final int DIMENSIONS = 13;
  private static final int CORNERS = 1 << DIMENSIONS;

  /** A state beside the hypercube's corners, with no way out. */
  private static final int PIT = CORNERS;

  @Property(tries = 300)
  void survey_ofEachKindOfSpace_agreesWithThePlainOne(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed);
    PlainSurvey<Integer> plain =
        new PlainSurvey<>(graph.starts, graph::successors, state -> state == graph.goal);
    Survey<Integer, Integer> objects =
        graph.objects().toState(graph.goal).survey().orElseThrow();
    Survey<Long, Integer> packed =
        graph.packed().to(state -> state == graph.goal).survey().orElseThrow();
    plain.checkTotals(objects, state -> state);
    plain.checkTotals(packed, Long::intValue);
    for (int state = 0; state < graph.size; state++) {
      assertThat(objects.contains(state)).isEqualTo(plain.positions.contains(state));
    }
    for (int state : plain.positions) {
      plain.check(objects, state, same -> same);
      plain.check(packed, (long) state, Long::intValue);
    }
    objects.solution(graph.starts.get(0)).ifPresent(route -> graph.replay(Outcome.solved(route)));
    Statistics.collect(
        objects.deadEnds() == 0
            ? "none dead"
            : objects.hardest().isEmpty() ? "all dead" : "some dead");
    Statistics.coverage(cover -> Stream.of("none dead", "all dead", "some dead")
        .forEach(kind -> cover.check(kind).count(count -> count > 0)));
  }

  /** The first states can all be undone, so the survey guesses that the rest can be too. */
  @Property(tries = 8)
  void survey_largeSpaceWithLateOneWayMoves_agreesWithThePlainOne(@ForAll long seed) {
    Random random = new Random(seed);
    int goal = random.nextInt(CORNERS);
    Map<Integer, Integer> toCorners = chutes(1 + random.nextInt(2), random);
    Map<Integer, Integer> withPit = chutes(random.nextInt(2), random);
    withPit.put(farCorner(random), PIT);
    assertThat(checkedSurvey(Map.of(), goal).deadEnds()).isEqualTo(0);
    assertThat(checkedSurvey(toCorners, goal).deadEnds()).isEqualTo(0);
    assertThat(checkedSurvey(withPit, goal).deadEnds()).isEqualTo(1);
  }

  private static int farCorner(Random random) {
    return CORNERS - 1 - (1 << random.nextInt(DIMENSIONS));
  }

  private static Map<Integer, Integer> chutes(int count, Random random) {
    Map<Integer, Integer> chutes = new HashMap<>();
    while (chutes.size() < count) {
      chutes.put(farCorner(random), random.nextInt(CORNERS));
    }
    return chutes;
  }

  /** Surveys a hypercube with these one-way moves, and compares it with the plain survey. */
  private static Survey<Integer, Integer> checkedSurvey(Map<Integer, Integer> chutes, int goal) {
    Function<Integer, List<Integer>> moves = state -> state == PIT
        ? List.of()
        : Stream.concat(
                IntStream.range(0, DIMENSIONS).mapToObj(bit -> state ^ (1 << bit)),
                Stream.ofNullable(chutes.get(state)))
            .toList();
    Survey<Integer, Integer> survey =
        StateSpace.<Integer>of(moves::apply).from(0).toState(goal).survey().orElseThrow();
    new PlainSurvey<>(List.of(0), moves, state -> state == goal)
        .checkTotals(survey, state -> state);
    return survey;
  }

  @Test
  void survey_numberedSpace_givesTheLabelsOfItsMoves() {
    Survey<Integer, Integer> survey = IntSpace.below(100, (n, next) -> {
          next.add(Math.min(99, n + 3));
          next.add(Math.min(99, 2 * n));
        })
        .from(1)
        .to(n -> n == 40)
        .survey()
        .orElseThrow();
    PlainSurvey<Integer> plain = new PlainSurvey<>(
        List.of(1), n -> List.of(Math.min(99, n + 3), Math.min(99, 2 * n)), n -> n == 40);
    plain.checkTotals(survey, n -> n);
    plain.positions.forEach(n -> plain.check(survey, n, same -> same));
    assertThat(survey.solution(17).orElseThrow().moves()).containsExactly(0, 1).inOrder();
    assertThat(survey.contains(3)).isFalse();
  }

  @Test
  void survey_withACanonicalForm_hintsAtTheRealState() {
    Survey<Integer, Integer> line = StateSpace.<Integer>of(
            n -> Math.abs(n) < 5 ? List.of(n + 1, n - 1) : List.of())
        .canonical(Math::abs)
        .from(0)
        .toState(3)
        .survey()
        .orElseThrow();
    assertThat(line.toString()).isEqualTo("Survey[6 positions, 1 dead]");
    assertThat(line.solution(-1).orElseThrow())
        .isEqualTo(Route.of(List.of(-1, -2, -3), List.of(1, 1), 2));
    badArgument(() -> line.hint(9), "9 cannot be reached from the survey's start");
  }

  @Test
  void survey_caps_stopItOrAreRefused() {
    RouteSearch<Long, Integer> cube = RouteSearchTest.hypercube(4).toState(0);
    assertThat(cube.maxMoves(3).survey()).isEqualTo(Outcome.stopped(StopReason.CAP));
    assertThat(cube.maxMoves(4).survey().orElseThrow().countShortest(15L))
        .isEqualTo(BigInteger.valueOf(24));
    assertThat(RouteSearchTest.hypercube(4)
            .from()
            .toState(0)
            .survey()
            .orElseThrow()
            .positions())
        .isEqualTo(0);
    badState(cube.maxCost(9)::survey, "a survey counts moves, so it takes no cap on cost");
  }

  /** The size is just past a doubling of the hash table, where a position costs the most. */
  @Test
  void survey_movesThatCanBeUndone_holdsUnder24BytesAPosition() {
    int size = 400_000;
    Outcome<Survey<Long, Integer>> ring = PackedSpace.of((n, next) -> {
          next.add((n + 1) % size);
          next.add((n + size - 1) % size);
        })
        .from(0)
        .toState(7)
        .survey();
    assertThat(ring.orElseThrow().hardest()).hasValue(7L + size / 2);
    assertThat(ring.work().peakBytes()).isAtMost(24L * size);
  }

  /** Of the three moves of a position, one changes nothing and so is not recorded. */
  @Test
  void survey_oneWayMoves_takeUnderFiveBytesMoreEach() {
    int size = 12_500;
    Outcome<Survey<Long, Integer>> ring = PackedSpace.of((n, next) -> {
          next.add(n);
          next.add((n + 1) % size);
          next.add((n + 2) % size);
        })
        .from(0)
        .toState(0)
        .survey();
    assertThat(ring.orElseThrow().distance(1L)).hasValue(size / 2);
    assertThat(ring.work().peakBytes()).isAtMost((23L + 2 * 5) * size + 50_000);
  }
}
