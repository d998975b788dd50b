package dev.solvekit.simulation.twisty;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertRefused;

import com.google.common.base.Splitter;
import com.google.common.collect.Range;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.problems.Pyraminx;
import dev.solvekit.simulation.problems.Skewb;
import dev.solvekit.testing.OutsideData;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PuzzleSolverTest {
  private static final PermutationPuzzle CUBE = Cube.solved(3).definition();

  private static List<List<String>> rows(String file) {
    return OutsideData.lines("twisty/" + file).stream()
        .skip(1)
        .map(Splitter.on('\t')::splitToList)
        .toList();
  }

  private static PermutationPuzzle puzzleOf(List<String> row) {
    return PermutationPuzzle.parse(String.join("\n", OutsideData.lines("twisty/" + row.get(0))));
  }

  private static PuzzleSolver solverOf(PermutationPuzzle puzzle, String moves) {
    return moves.equals("all") ? puzzle.solver() : puzzle.solver().only(moves.split(",", -1));
  }

  @Test
  void publicDefinitions_haveTheirOrdersAndDepths() {
    for (List<String> row : rows("distances.tsv")) {
      PuzzleSolver solver = solverOf(puzzleOf(row), row.get(1));
      assertThat(solver.countPositions()).isEqualTo(new BigInteger(row.get(2)));
      if (!row.get(3).equals("-")) {
        assertThat(solver.positionsPerDepth().orElseThrow())
            .isEqualTo(
                Splitter.on(' ').splitToStream(row.get(3)).map(Long::valueOf).toList());
      }
    }
  }

  @Test
  void publicScrambles_getTheirOptimalLengths() {
    Map<List<String>, PuzzleSolver> solvers = new HashMap<>();
    for (List<String> row : rows("optimal.tsv")) {
      int length = Integer.parseInt(row.get(2));
      if (length < 12 || !row.get(1).equals("all") || OutsideData.isExhaustive()) {
        PermutationPuzzle puzzle = puzzleOf(row);
        PuzzlePosition position = puzzle.solved().apply(row.get(3));
        List<String> moves = solvers
            .computeIfAbsent(row.subList(0, 2), key -> solverOf(puzzle, row.get(1)))
            .shortest(position)
            .orElseThrow();
        assertThat(moves).hasSize(length);
        assertThat(position.apply(moves).isSolved()).isTrue();
      }
    }
  }

  @Test
  void builtInPuzzles_areSolvedByThePublicSolutions() {
    Map<String, PermutationPuzzle> builtIn = Map.of(
        "pyraminx.tws",
        Pyraminx.definition(),
        "2x2x2.tws",
        Cube.solved(2).definition(),
        "3x3x3.tws",
        CUBE);
    for (List<String> row : rows("optimal.tsv")) {
      if (builtIn.containsKey(row.get(0))) {
        assertThat(builtIn
                .get(row.get(0))
                .solved()
                .apply(row.get(3))
                .apply(row.get(4))
                .isSolved())
            .isTrue();
      }
    }
  }

  @Test
  void builtInPuzzles_haveThePublishedCounts() {
    assertThat(Pyraminx.definition().solver().countPositions().longValue()).isEqualTo(75_582_720);
    assertThat(Pyraminx.definition()
            .solver()
            .only("U", "L", "R", "B")
            .positionsPerDepth()
            .orElseThrow()
            .toString())
        .isEqualTo("[1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32]");
    assertThat(Skewb.definition().solver().positionsPerDepth().orElseThrow().toString())
        .isEqualTo("[1, 8, 48, 288, 1728, 10248, 59304, 315198, 1225483, 1455856, 81028, 90]");
  }

  @ParameterizedTest
  @CsvSource({
    "2, 88179840",
    "3, 43252003274489856000",
    "4, 177628724197557644876978255387965784064000000000",
    "5, 282870942277741856536180333107150328293127731985672134721536000000000000000"
  })
  void cube_hasThePublishedOrder_andAnySolvesItsStickers(int size, BigInteger positions) {
    PermutationPuzzle puzzle = Cube.solved(size).definition();
    PuzzleSolver solver = puzzle.solver();
    assertThat(solver.countPositions()).isEqualTo(positions);

    List<String> scramble = new Random(size)
        .ints(300, 0, puzzle.moves().size())
        .mapToObj(puzzle.moves()::get)
        .toList();
    Cube cube = Cube.solved(size).apply(Algorithm.parse(String.join(" ", scramble)));
    assertThat(cube.positionIn(puzzle)).isEqualTo(puzzle.solved().apply(scramble));
    List<String> moves = solver.any(cube.positionIn(puzzle)).orElseThrow();
    assertThat(cube.apply(Algorithm.parse(String.join(" ", moves)))).isEqualTo(Cube.solved(size));
    assertThat(moves.size()).isLessThan(20 * size * size);
  }

  @Test
  void cube_partialGoalsAndOtherMoves_haveThePublishedCounts() {
    PuzzleSolver cross =
        CUBE.solver().ignoring("CORNER").ignoring("EDGE", 0, 1, 2, 3, 8, 9, 10, 11);
    assertThat(cross.positionsPerDepth().orElseThrow().toString())
        .isEqualTo("[1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]");
    assertThat(cross.shortest(CUBE.solved().apply("R U R' F2")).orElseThrow())
        .containsExactly("F2");
    assertThat(CUBE.solver()
            .only("U2", "R2", "F2", "D2", "L2", "B2")
            .countPositions()
            .intValue())
        .isEqualTo(663_552);
    assertThat(CUBE.solver()
            .ignoring("EDGE")
            .ignoringOrientation("CORNER")
            .countPositions()
            .intValue())
        .isEqualTo(40_320);
    PermutationPuzzle slices = Cube.solved(3).definition(Algorithm.parse("M' U"));
    assertThat(slices.solver().countPositions().intValue()).isEqualTo(184_320);
  }

  @Test
  void unreachablePosition_isImpossibleWithoutASearch() {
    PuzzlePosition twisted = CUBE.solved()
        .with("CORNER", IntStream.range(0, 8).toArray(), new int[] {1, 0, 0, 0, 0, 0, 0, 0});
    assertThat(CUBE.solver().shortest(twisted)).isEqualTo(Outcome.impossible());
    assertThat(CUBE.solver().only("R", "U").shortest(CUBE.solved().apply("F")))
        .isEqualTo(Outcome.impossible());
    assertThat(CUBE.solver().only("R2").shortest(CUBE.solved().apply("R")))
        .isEqualTo(Outcome.impossible());
  }

  @Test
  void forEachShortest_givesCommutingMovesInOneOrder() {
    List<List<String>> all = new ArrayList<>();
    assertThat(CUBE.solver().forEachShortest(CUBE.solved().apply("U2 D2 R2 L2"), all::add))
        .isEqualTo(Count.exactly(2));
    assertThat(all.toString()).isEqualTo("[[U2, D2, R2, L2], [R2, L2, U2, D2]]");
  }

  @Test
  void cap_stopsWithABoundOrTheDepthsSoFar() {
    assertThat(CUBE.solver().maxMoves(2).shortest(CUBE.solved().apply("R U F")))
        .isEqualTo(Outcome.stopped(StopReason.CAP).withLowerBound(3));
    Outcome<List<Long>> depths = Skewb.definition().solver().maxMoves(2).positionsPerDepth();
    assertThat(depths).isEqualTo(Outcome.stopped(StopReason.CAP).withBest(List.of(1L, 8L, 48L)));
  }

  @Test
  void littleMemory_stopsTheDepthsButNotASolution() {
    Budget small = Budget.unlimited().withMaxMemory(2 << 20);
    Outcome.Stopped<List<Long>> depths =
        (Outcome.Stopped<List<Long>>) CUBE.solver().positionsPerDepth(small);
    assertThat(depths.reason()).isEqualTo(StopReason.MEMORY);
    assertThat(depths.best()).hasValue(List.of(1L, 18L, 243L, 3240L));
    Outcome<List<String>> moves = CUBE.solver()
        .shortest(CUBE.solved().apply("R U F D L B R2 U'"), small.withMaxMemory(200_000));
    assertThat(moves.orElseThrow()).hasSize(8);
    assertThat(moves.work().peakBytes()).isAtMost(200_000);
  }

  /** No feature of eleven alike among 22 has a move table, so the ranks are worked out. */
  @ParameterizedTest
  @CsvSource({"1, 200_000", "3, 7_000_000"})
  void depths_ofALargeOrbit_agreeWithHashing(int orientations, long mostBytes) {
    // With orientations, the last disc is of its own kind, and only its twist counts.
    int[] discs = IntStream.range(0, 22)
        .map(place -> place == 21 && orientations > 1 ? 2 : place / 11)
        .toArray();
    int[] twists = new int[22];
    twists[0] = orientations - 1;
    PuzzleSolver solver = PermutationPuzzle.named("Ring")
        .set("DISC", 22, orientations)
        .solved("DISC", discs)
        .move(
            "S",
            "DISC",
            Permutation.of(IntStream.range(0, 22).map(place -> (place + 1) % 22).toArray()))
        .move("T", "DISC", Permutation.parse("(0 3)(1 2)"), twists)
        .build()
        .solver()
        .ignoringOrientation("DISC", 0, 1)
        .maxMoves(3);
    Outcome<List<Long>> ranked = solver.positionsPerDepth();
    // This leaves no room for the ranks.
    Outcome<List<Long>> hashed =
        solver.positionsPerDepth(Budget.unlimited().withMaxMemory(mostBytes * 3 / 4));
    assertThat(((Outcome.Stopped<List<Long>>) hashed).best().orElseThrow()).hasSize(4);
    assertThat(ranked).isEqualTo(hashed);
    assertThat(ranked.work().peakBytes()).isIn(Range.open(mostBytes * 3 / 4, mostBytes));
  }

  /** Two mirrors of a polygon take turns, so the only way back is the way that led there. */
  @Test
  void shortest_ofManyMoves_isFound() {
    int corners = 101;
    PermutationPuzzle mirrors = PermutationPuzzle.named("Mirrors")
        .set("CORNER", corners, 1)
        .move(
            "A",
            "CORNER",
            Permutation.of(
                IntStream.range(0, corners).map(at -> (corners - at) % corners).toArray()))
        .move(
            "B",
            "CORNER",
            Permutation.of(
                IntStream.range(0, corners).map(at -> corners - 1 - at).toArray()))
        .build();
    List<String> moves =
        mirrors.solver().shortest(mirrors.solved().apply("A B ".repeat(40))).orElseThrow();
    assertThat(String.join("", moves)).isEqualTo("BA".repeat(40));
  }

  @Test
  void badArguments_areRefusedByName() {
    assertRefused(
        () -> CUBE.solver().only("Q"),
        "unknown move Q; expected one of U R F D L B, or a power of one");
    assertRefused(
        () -> CUBE.solver().ignoring("WING"),
        "unknown set WING; the sets are [CORNER, EDGE, CENTRE]");
    assertRefused(() -> CUBE.solver().ignoring("EDGE", 12), "EDGE has the numbers 0 to 11, not 12");
    assertRefused(
        () -> CUBE.solver().any(Skewb.definition().solved()),
        "the position is of a puzzle with other pieces");
    assertRefused(() -> Cube.solved(2).positionIn(CUBE), "3x3x3 is not a cube of size 2");
  }
}
