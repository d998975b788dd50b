package dev.solvekit.statespace.problems;

import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;

/** How the generator varies a Rush Hour board. */
final class Traffic {
  private static final int TRIES = 30;

  private Traffic() {}

  /** Returns the board with one vehicle added, removed or replaced. */
  static CharGrid varied(CharGrid grid, RandomGenerator random) {
    int roll = random.nextInt(10);
    if (roll == 0) {
      return withoutOne(grid, random);
    }
    return withOneMore(roll <= 4 ? grid : withoutOne(grid, random), random);
  }

  private static CharGrid withoutOne(CharGrid grid, RandomGenerator random) {
    List<Character> letters = letters(grid);
    char gone = letters.isEmpty() ? RushHour.FLOOR : letters.get(random.nextInt(letters.size()));
    return mapped(grid, symbol -> symbol == gone ? RushHour.FLOOR : symbol);
  }

  /** No vehicle is laid along the red car's row, where it could only be idle or fatal. */
  private static CharGrid withOneMore(CharGrid grid, RandomGenerator random) {
    List<Character> taken = letters(grid);
    char letter = RushHour.RED_CAR + 1;
    while (taken.contains(letter)) {
      letter++;
    }
    int redRow = grid.cellsOf(RushHour.RED_CAR).get(0).row();
    for (int left = TRIES; left > 0; left--) {
      Cell first = grid.cellAt(random.nextInt(grid.cellCount()));
      Direction along =
          first.row() == redRow || random.nextBoolean() ? Direction.DOWN : Direction.RIGHT;
      List<Cell> cells = random.nextInt(4) == 0
          ? List.of(first, first.plus(along), first.plus(along).plus(along))
          : List.of(first, first.plus(along));
      if (cells.stream()
          .allMatch(cell -> grid.contains(cell) && grid.get(cell) == RushHour.FLOOR)) {
        CharGrid.Builder more = grid.toBuilder();
        for (Cell cell : cells) {
          more.set(cell, letter);
        }
        return more.build();
      }
    }
    return grid;
  }

  /**
   * Returns the board with its other vehicles lettered from B in reading order, so that equal
   * boards look equal.
   */
  static CharGrid relettered(CharGrid grid) {
    List<Character> letters = letters(grid);
    return mapped(
        grid,
        symbol -> letters.contains((char) symbol)
            ? RushHour.RED_CAR + 1 + letters.indexOf((char) symbol)
            : symbol);
  }

  /** Returns the letters of all but the red car, in reading order. */
  private static List<Character> letters(CharGrid grid) {
    List<Character> letters = new ArrayList<>();
    for (int index = 0; index < grid.cellCount(); index++) {
      char symbol = grid.get(index);
      if (Pieces.isLetter(symbol) && symbol != RushHour.RED_CAR && !letters.contains(symbol)) {
        letters.add(symbol);
      }
    }
    return letters;
  }

  private static CharGrid mapped(CharGrid grid, IntUnaryOperator change) {
    return CharGrid.generate(
        grid.rows(), grid.columns(), (row, column) -> change.applyAsInt(grid.get(row, column)));
  }
}
