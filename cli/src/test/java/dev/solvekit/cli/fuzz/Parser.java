package dev.solvekit.cli.fuzz;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.solvekit.backtracking.problems.DlxProblem;
import dev.solvekit.backtracking.problems.Nonogram;
import dev.solvekit.backtracking.problems.Polyomino;
import dev.solvekit.backtracking.problems.sudoku.KillerSudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.cli.project.Project;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.geometry.Region;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeMove;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.problems.Cubing;
import dev.solvekit.simulation.problems.Pyraminx;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import dev.solvekit.simulation.twisty.PuzzlePosition;
import dev.solvekit.statespace.problems.FifteenPuzzle;
import dev.solvekit.statespace.problems.Klotski;
import dev.solvekit.statespace.problems.MarbleEscape;
import dev.solvekit.statespace.problems.RicochetRobots;
import dev.solvekit.statespace.problems.RushHour;
import dev.solvekit.statespace.problems.Tilt;
import java.util.List;
import java.util.function.Function;

/** One of the library's parsers, its inverse, and a text that it accepts. */
record Parser<T>(Function<String, T> parse, Function<T, String> format, String sample) {
  static final List<Parser<?>> ALL = List.of(
      new Parser<>(Cell::parse, Cell::format, Cell.of(3, -4).format()),
      new Parser<>(Offset::parse, Offset::format, new Offset(-1, 2).format()),
      new Parser<>(Direction::parse, Direction::format, "U"),
      new Parser<>(BitGrid::parse, BitGrid::format, "#.#\n..#\n"),
      new Parser<>(CharGrid::parse, CharGrid::format, "ab.\n#cd\n"),
      new Parser<>(IntGrid::parse, IntGrid::format, "1 -2 3\n40 5 6\n"),
      new Parser<>(Region::parse, Region::format, "rows 0..9, columns 2..7, diagonals -1..1"),
      new Parser<>(Permutation::parse, Permutation::format, "(0 3 1)(4 5)"),
      new Parser<>(PermutationPuzzle::parse, PermutationPuzzle::format, example("wheels.tws")),
      new Parser<>(
          Pyraminx.definition()::parsePosition,
          PuzzlePosition::format,
          Pyraminx.definition().solved().apply("U L' b").format()),
      new Parser<>(CubeMove::parse, CubeMove::format, "3Rw2"),
      new Parser<>(Algorithm::parse, Algorithm::format, "[R: [U', M2]] (x Fw)12' // a comment"),
      new Parser<>(text -> Algorithm.parse(text, 5), Algorithm::format, "2-3Rw' 2L r E"),
      new Parser<>(Cubing::parse, Cubing::format, "F+ B- U+"),
      new Parser<>(Cube::parse, Cube::format, Cube.solved(3).format()),
      new Parser<>(Polyomino::parse, Polyomino::format, "LLL\nL..\n"),
      new Parser<>(SudokuGrid::parse, SudokuGrid::format, example("sudoku.txt")),
      new Parser<>(
          text -> SudokuGrid.parse(text, "WXYZ"), grid -> grid.format("WXYZ"), "W..Z.X.........Y"),
      new Parser<>(Nonogram::parse, Nonogram::format, example("boat.non")),
      new Parser<>(
          KillerSudoku::parse,
          KillerSudoku::format,
          "aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiijj"
              + " a=45,b=45,c=45,d=45,e=45,f=45,g=45,h=45,i=42,j=3"),
      new Parser<>(DlxProblem::parse, DlxProblem::format, example("timetable.dlx")),
      new Parser<>(MarbleEscape::parse, MarbleEscape::format, "#####\n#RBO#\n#####\n"),
      new Parser<>(FifteenPuzzle::parse, FifteenPuzzle::format, firstLine("fifteen.txt")),
      new Parser<>(Klotski::parse, Klotski::format, firstLine("klotski.txt")),
      new Parser<>(RicochetRobots::parse, RicochetRobots::format, firstLine("ricochet.txt")),
      new Parser<>(RushHour::parse, RushHour::format, firstLine("rush-hour.txt")),
      new Parser<>(Tilt::parse, Tilt::format, firstLine("tilt.txt")));

  static String example(String name) {
    return Project.read(Project.ROOT.resolve("examples/inputs").resolve(name));
  }

  private static String firstLine(String name) {
    return example(name).lines().findFirst().orElseThrow();
  }

  /**
   * Checks that the value of {@code text} is read back from its own format.
   *
   * @throws InputFormatException if {@code text} has no value
   */
  void checkRoundTrip(String text) {
    T value = parse.apply(text);
    String written = format.apply(value);
    try {
      assertWithMessage("the value of %s", written).that(parse.apply(written)).isEqualTo(value);
    } catch (InputFormatException refusal) {
      throw new AssertionError("format wrote what parse refuses: " + written, refusal);
    }
  }
}
