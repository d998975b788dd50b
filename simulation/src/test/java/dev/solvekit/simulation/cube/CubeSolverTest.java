package dev.solvekit.simulation.cube;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.solvekit.simulation.Refusals.assertRefused;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.StateSpace;
import dev.solvekit.testing.ChildJvm;
import dev.solvekit.testing.OutsideData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class CubeSolverTest {
  private static final List<CubeMove> TURNS =
      Algorithm.parse("UU2U' RR2R' FF2F' DD2D' LL2L' BB2B'").moves();

  private static Cube after(String moves) {
    return Cube.solved(3).apply(Algorithm.parse(moves));
  }

  private static Cube scrambled(int size, int turns, Random random) {
    return Cube.solved(size)
        .apply(Algorithm.of(random.ints(turns, 0, 18).mapToObj(TURNS::get).toList()));
  }

  private static long replayedLength(Cube cube, Algorithm solution) {
    assertWithMessage("%s solves %s", solution, cube)
        .that(NaiveCube.isSolvedBy(cube.format(), solution.format()))
        .isTrue();
    assertThat(solution.simplify()).isEqualTo(solution);
    return solution.length();
  }

  @Test
  void solve_tenThousandRandomStates_takesAtMost21Turns() {
    Random random = new Random(1);
    List<Cube> cubes =
        Stream.generate(() -> Cube.random(3, random)).limit(10_000).toList();
    // In parallel, as a solver is there to be shared.
    assertThat(OutsideData.sample(cubes, 500).parallelStream()
            .mapToLong(cube -> replayedLength(cube, Solvers.LARGE.solve(cube).orElseThrow()))
            .max())
        .hasValue(21);
  }

  @Property(tries = 40)
  void solve_smallAndLargeTables_giveTheSameAnswer(@ForAll long seed) {
    Random random = new Random(seed);
    Cube cube = scrambled(3, random.nextInt(40), random);
    Outcome<Algorithm> large = Solvers.LARGE.solve(cube);
    assertThat(Solvers.SMALL.solve(cube)).isEqualTo(large);
    assertThat(replayedLength(cube, large.orElseThrow())).isAtMost(21);
  }

  @Test
  void solve_capOf20_isKeptInFewNodes() {
    Random random = new Random(2);
    long[] nodes = new long[2];
    for (int i = 0; i < 40; i++) {
      Cube cube = Cube.random(3, random);
      Outcome<Algorithm> outcome = Solvers.LARGE.maxMoves(20).solve(cube);
      assertThat(replayedLength(cube, outcome.orElseThrow())).isAtMost(20);
      nodes[0] += outcome.work().nodes();
      nodes[1] += Solvers.SMALL.solve(cube).work().nodes();
    }
    // A broken table or a lost view would still solve, only far more slowly.
    assertThat(nodes[0] / 40).isLessThan(3000);
    assertThat(nodes[1] / 40).isLessThan(20_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        KnownFactsTest.SUPERFLIP,
        "M2 U2 M2 U2",
        "M' U2 M U2",
        "(R2 U2)3 [R2: (F2 U2)3] y",
        "M",
        "M2 E2 S2",
        "[M, E]",
        "R U Rw x E' S2 y F",
        "U R2 D' F2 U2 L2 D B2 U' R2 F2 D2 L2 U B2 D' R2 U F2"
      })
  void solve_specialCubes_takesAtMost21Turns(String scramble) {
    Cube cube = after(scramble);
    assertThat(replayedLength(cube, Solvers.LARGE.solve(cube).orElseThrow())).isAtMost(21);
  }

  @Test
  void solve_onlyTheSliceBetweenUAndDUnsolved_isSolved() {
    // Three of the slice's edges in a ring; then two of them flipped.
    for (String cycles : List.of("(23 21 50)(12 41 39)", "(23 12)(21 41)")) {
      Cube cube = Cube.solved(3).apply(Permutation.parse(cycles));
      assertThat(replayedLength(cube, Solvers.SMALL.solve(cube).orElseThrow())).isAtMost(21);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void solve_solvedAnyWayUp_takesNoMoves(int size) {
    for (String held : List.of("", "x", "y2 z'", "z y")) {
      Cube cube = Cube.solved(size).withColours("WRGYOB").apply(Algorithm.parse(held));
      assertThat(Solvers.of(size).maxMoves(0).solve(cube))
          .isEqualTo(Outcome.solved(Algorithm.of()));
    }
  }

  @Property(tries = 60)
  void solve_withinSixTurns_takesTheFewest(
      @ForAll long seed, @ForAll @IntRange(max = 6) int turns) {
    Cube cube = scrambled(3, turns, new Random(seed));
    assertThat(replayedLength(cube, Solvers.SMALL.solve(cube).orElseThrow()))
        .isEqualTo(distanceUpTo6(cube));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "U D'",
        "U2 D2 R L",
        "R2 L F2 B2 R2 L",
        "R2 L2 U2 D2 F2 B2",
        "(R2 U2)3",
        "R L' U2 D2 R' L"
      })
  void solve_symmetricCubesHeldEveryWay_takesTheFewest(String scramble) {
    int distance = distanceUpTo6(after(scramble));
    for (String held : List.of("x4", "x", "x2", "y", "y'", "z", "x y")) {
      Cube cube = after(held + " " + scramble);
      assertThat(replayedLength(cube, Solvers.SMALL.solve(cube).orElseThrow())).isEqualTo(distance);
    }
  }

  @Test
  void solve_withinEightTurns_isAsARuleAShortest() {
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      Cube cube = scrambled(3, 8, random);
      assertThat(replayedLength(cube, Solvers.SMALL.solve(cube).orElseThrow()))
          .isEqualTo(Solvers.LARGE.shortest(cube).orElseThrow().length());
    }
  }

  /** Meets in the middle: three turns from either end. */
  private static int distanceUpTo6(Cube cube) {
    Map<Cube, Integer> fromSolved = withinThreeTurns(Cube.solved(3));
    return withinThreeTurns(cube).entrySet().stream()
        .mapToInt(near -> near.getValue() + fromSolved.getOrDefault(near.getKey(), 99))
        .min()
        .orElseThrow();
  }

  private static Map<Cube, Integer> withinThreeTurns(Cube start) {
    Map<Cube, Integer> distances = new HashMap<>(Map.of(start, 0));
    for (int distance = 1; distance <= 3; distance++) {
      for (Cube cube : List.copyOf(distances.keySet())) {
        for (CubeMove turn : TURNS) {
          distances.putIfAbsent(cube.apply(turn), distance);
        }
      }
    }
    return distances;
  }

  @Property(tries = 30)
  void shortest_isProvenByTheCapBelowIt(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 3) int size) {
    Cube cube = scrambled(size, 11, new Random(seed));
    int length = (int) replayedLength(cube, Solvers.of(size).shortest(cube).orElseThrow());
    assertThat(length).isAtMost(11);
    assertThat(Solvers.of(size).maxMoves(length).solve(cube).orElseThrow().length())
        .isEqualTo(length);
    if (length > 0) {
      assertThat(Solvers.of(size).maxMoves(length - 1).solve(cube))
          .isEqualTo(Outcome.stopped(StopReason.CAP).withLowerBound(length));
    }
  }

  @Property(tries = 20)
  void solve_nearCubes_matchesTheStateSpaceEngine(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 3) int size) {
    Cube cube = scrambled(size, 3, new Random(seed));
    Route<Cube, Integer> route = StateSpace.<Cube>of(
            from -> TURNS.stream().map(from::apply).toList())
        .from(cube)
        .to(Cube::isSolved)
        .shortest()
        .orElseThrow();
    assertThat(replayedLength(cube, Solvers.of(size).solve(cube).orElseThrow()))
        .isEqualTo(route.length());
  }

  @Test
  void shortest_outOfBudget_givesTheBestSoFarAndABound() {
    Cube cube = Cube.random(3, new Random(4));
    Outcome.Stopped<Algorithm> stopped = (Outcome.Stopped<Algorithm>)
        Solvers.LARGE.shortest(cube, Budget.unlimited().withMaxNodes(200_000));
    assertThat(stopped.reason()).isEqualTo(StopReason.NODES);
    assertThat(replayedLength(cube, stopped.best().orElseThrow()))
        .isLessThan(Solvers.LARGE.solve(cube).orElseThrow().length());
    assertThat(stopped.lowerBound()).hasValue(12);
  }

  @Property(tries = 60)
  void target_heldAnyWay_isReachedExactly(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 3) int size) {
    Random random = new Random(seed);
    Supplier<Cube> anyCube = () -> Cube.parse(Cube.random(size, random)
        .apply(Algorithm.parse(
            "x%d y%d z%d".formatted(random.nextInt(4), random.nextInt(4), random.nextInt(4))))
        .withColours("WRGYOB")
        .format());
    Cube cube = anyCube.get();
    Cube target = anyCube.get();
    Algorithm way = Solvers.of(size).towards(target).solve(cube).orElseThrow();

    assertThat(cube.apply(way).format()).isEqualTo(target.format());
    assertThat(way.format()).matches("([URFDLB][2']? ?){0,21}([xyz][2']? ?){0,2}");
  }

  @Test
  void target_nearOrOutOfReach() {
    assertThat(Solvers.SMALL
            .towards(after("F R U z2"))
            .solve(after("F"))
            .orElseThrow()
            .format())
        .isEqualTo("R U z2");
    Cube mirrored = Cube.solved(3).withColours("WOGYRB");
    assertThat(Solvers.SMALL.towards(mirrored).solve(Cube.solved(3).withColours("WRGYOB")))
        .isEqualTo(Outcome.impossible());
  }

  @Test
  void solve_pocketCube_countsOneNodeAMove() {
    Cube cube = Cube.solved(2).apply(Algorithm.parse("R U F"));
    assertThat(Solvers.POCKET.largeTables().solve(cube).work().nodes()).isEqualTo(3);
    assertThat(Solvers.POCKET.solve(cube, Budget.unlimited().withMaxNodes(2)))
        .isEqualTo(Outcome.stopped(StopReason.NODES));
  }

  @Test
  void largeTables_fitAHeapOf128Megabytes() {
    OutsideData.assumeExhaustive();
    assertThat(ChildJvm.run("128m", WithLargeTables.class).out().strip()).isEqualTo("U' R'");
  }

  static final class WithLargeTables {
    public static void main(String[] unused) {
      Cube cube = Cube.solved(3).apply(Algorithm.parse("R U"));
      System.out.println(
          CubeSolver.of(3).largeTables().largeTables().solve(cube).orElseThrow());
    }
  }

  @Test
  void badArguments_areRefusedByName() {
    Cube flipped = Cube.solved(3).apply(Permutation.parse("(7 19)"));
    String flip = " cannot be solved: an edge is flipped; flip the one at UF, or any other";
    assertRefused(() -> CubeSolver.of(4), "only sizes 2 and 3 can be solved, not 4");
    assertRefused(() -> Solvers.SMALL.maxMoves(-1), "negative cap on moves: -1");
    assertRefused(
        () -> Solvers.SMALL.solve(Cube.solved(2)), "the cube has size 2, but this solver is for 3");
    assertRefused(() -> Solvers.SMALL.solve(flipped), "the cube" + flip);
    assertRefused(() -> Solvers.SMALL.towards(flipped), "the target" + flip);
    assertRefused(
        () -> Solvers.SMALL.towards(Cube.solved(3)).solve(Cube.solved(3).withColours("WRGYOB")),
        "the cube has the colours WRGYOB, but the target URFDLB");
  }
}
