package dev.solvekit.cli.nonogram;

import dev.solvekit.backtracking.problems.Nonogram;
import dev.solvekit.cli.picture.Canvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import java.util.List;
import java.util.Optional;

/**
 * Draws a nonogram as it is printed: the clues above and to the left, and every fifth rule bold.
 */
final class NonogramPicture {
  private static final double CELL = 16;
  private static final double TEXT = 10;
  private static final int BOLD_EVERY = 5;

  private NonogramPicture() {}

  static Picture of(Nonogram puzzle, Optional<BitGrid> solution) {
    List<List<Integer>> rows = puzzle.rowClues();
    List<List<Integer>> columns = puzzle.columnClues();
    double left = CELL * longest(rows);
    double top = CELL * longest(columns);
    double right = left + CELL * columns.size();
    double bottom = top + CELL * rows.size();
    Canvas canvas = new Canvas(right, bottom);
    for (Cell black : solution.map(BitGrid::cells).orElse(List.of())) {
      canvas.fill(left + CELL * black.column(), top + CELL * black.row(), CELL, CELL, Colour.INK);
    }
    for (int row = 0; row <= rows.size(); row++) {
      rule(canvas, row, rows.size(), left, top + CELL * row, right, top + CELL * row);
    }
    for (int column = 0; column <= columns.size(); column++) {
      rule(canvas, column, columns.size(), left + CELL * column, top, left + CELL * column, bottom);
    }
    for (int row = 0; row < rows.size(); row++) {
      clue(canvas, rows.get(row), left - CELL / 2, top + CELL * (row + 0.5), CELL, 0);
    }
    for (int column = 0; column < columns.size(); column++) {
      clue(canvas, columns.get(column), left + CELL * (column + 0.5), top - CELL / 2, 0, CELL);
    }
    return solution.isPresent() ? canvas.picture() : canvas.picture().captioned("no solution");
  }

  private static int longest(List<List<Integer>> clues) {
    return clues.stream().mapToInt(List::size).reduce(1, Math::max);
  }

  private static void rule(Canvas canvas, int number, int last, double... ends) {
    boolean isBold = number % BOLD_EVERY == 0 || number == last;
    canvas.line(isBold ? Colour.WALL : Colour.RULE, isBold ? 1.2 : 0.6, ends);
  }

  /** Writes a clue so that its last block is at {@code x, y}. */
  private static void clue(
      Canvas canvas, List<Integer> clue, double x, double y, double across, double down) {
    List<Integer> blocks = clue.isEmpty() ? List.of(0) : clue;
    for (int i = 0; i < blocks.size(); i++) {
      int before = blocks.size() - 1 - i;
      canvas.text(
          x - before * across,
          y - before * down,
          TEXT,
          Colour.INK,
          blocks.get(i).toString());
    }
  }
}
