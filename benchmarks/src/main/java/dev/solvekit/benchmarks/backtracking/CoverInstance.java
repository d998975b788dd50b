package dev.solvekit.benchmarks.backtracking;

import static java.util.stream.Collectors.joining;

import dev.solvekit.backtracking.problems.Polyomino;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Exact cover problems in Knuth's DLX text. {@code main} prints the one that is named, so that
 * another program can be timed on the same file.
 */
public enum CoverInstance {
  QUEENS_13,
  LANGFORD_12,
  PENTOMINOES_6X10,
  /** Large and sparse: every way to complete a Latin square of order 60. */
  LATIN_SQUARE_60,
  /** The same, with just few enough items for bitsets. */
  LATIN_SQUARE_33,
  /** Coloured: rectangles of 4 × 5 letters whose rows and columns are all words. */
  WORD_RECTANGLES,
  /** The same, large and sparse, as each word is an item that may be used once. */
  DISTINCT_WORD_RECTANGLES,
  /** With multiplicities: two queens in each row and column of 8, and at most two on a diagonal. */
  DOUBLE_QUEENS_8,
  /** With multiplicities: a box of 6 × 8 from two or three of each tetromino. */
  TETROMINOES_6X8,
  /** With multiplicities: the 2-factors of a grid of 6 × 8 points. */
  GRID_CYCLES_6X8;

  private static final CharGrid TETROMINOES =
      CharGrid.parse("IIII.LLL.OO..SS.TTT\n.....L...OO.SS...T.");

  /** Letters in roughly their proportions in English. */
  private static final String LETTERS =
      "eeeeeeeeeeeetttttttttaaaaaaaaoooooooiiiiiiinnnnnnnsssssshhhhhhrrrrrrddddllllcccuuummwwffggyyppbvkjxqz";

  public static void main(String[] arguments) {
    System.out.println(valueOf(arguments[0]).text());
  }

  public String text() {
    return String.join(
        "\n",
        switch (this) {
          case QUEENS_13 -> queens(13);
          case LANGFORD_12 -> langford(12);
          case PENTOMINOES_6X10 -> tiling(Polyomino.pentominoes(), "", 6, 10);
          case DOUBLE_QUEENS_8 -> doubled(queens(8));
          case TETROMINOES_6X8 -> tiling(Polyomino.allIn(TETROMINOES), "2:3|", 6, 8);
          case GRID_CYCLES_6X8 -> gridCycles(6, 8);
          case LATIN_SQUARE_60 -> latinSquare(60, 855);
          case LATIN_SQUARE_33 -> latinSquare(33, 340);
          case WORD_RECTANGLES -> wordRectangles(false);
          case DISTINCT_WORD_RECTANGLES -> wordRectangles(true);
        });
  }

  /** The lines come from the middle outwards, which is the order that suits every solver. */
  private static List<String> queens(int n) {
    List<String> lines = new ArrayList<>();
    IntFunction<String> middleOut =
        i -> "r# c#".replace("#", "" + (n + (i % 2 == 0 ? i : -1 - i)) / 2);
    lines.add(names(n, middleOut) + " | " + names(2 * n - 1, i -> "a" + i + " b" + i));
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < n; column++) {
        lines.add(
            "r" + row + " c" + column + " a" + (row + column) + " b" + (n - 1 - row + column));
      }
    }
    return lines;
  }

  private static List<String> doubled(List<String> queens) {
    List<String> lines = new ArrayList<>(queens);
    lines.set(
        0,
        lines
            .get(0)
            .replace(" | ", " ")
            .replaceAll("\\b[rc]", "2|$0")
            .replaceAll("\\b[ab]", "0:2|$0"));
    return lines;
  }

  private static List<String> gridCycles(int rows, int columns) {
    List<String> lines = new ArrayList<>(List.of(names(rows * columns, i -> "2|p" + i)));
    for (int point = 0; point < rows * columns; point++) {
      if (point % columns > 0) {
        lines.add("p" + (point - 1) + " p" + point);
      }
      if (point >= columns) {
        lines.add("p" + (point - columns) + " p" + point);
      }
    }
    return lines;
  }

  private static List<String> langford(int n) {
    List<String> lines = new ArrayList<>();
    lines.add(names(n, i -> "d" + (i + 1)) + " " + names(2 * n, i -> "s" + i));
    for (int digit = 1; digit <= n; digit++) {
      for (int slot = 0; slot + digit + 1 < 2 * n; slot++) {
        lines.add("d" + digit + " s" + slot + " s" + (slot + digit + 1));
      }
    }
    return lines;
  }

  private static List<String> tiling(List<Polyomino> pieces, String times, int rows, int columns) {
    Set<String> lines = new LinkedHashSet<>();
    lines.add(names(rows * columns, i -> "c" + i) + " "
        + names(pieces.size(), i -> times + pieces.get(i).symbol()));
    for (Polyomino piece : pieces) {
      for (int orientation = 0; orientation < 8; orientation++) {
        for (int anchor = 0; anchor < rows * columns; anchor++) {
          Set<Integer> cells = new TreeSet<>();
          for (Cell cell : piece.cells()) {
            Cell step = orient(cell, piece.cells().get(0), orientation);
            int row = anchor / columns + step.row();
            int column = anchor % columns + step.column();
            if (row >= 0 && row < rows && column >= 0 && column < columns) {
              cells.add(row * columns + column);
            }
          }
          if (cells.size() == piece.cells().size()) {
            lines.add(piece.symbol() + cells.stream().map(i -> " c" + i).collect(joining()));
          }
        }
      }
    }
    return List.copyOf(lines);
  }

  private static Cell orient(Cell cell, Cell origin, int orientation) {
    int down = (cell.row() - origin.row()) * (orientation % 2 == 0 ? 1 : -1);
    int across = (cell.column() - origin.column()) * (orientation % 4 < 2 ? 1 : -1);
    return orientation < 4 ? Cell.of(down, across) : Cell.of(across, down);
  }

  /** Blanks random cells of the addition table modulo {@code n}. */
  private static List<String> latinSquare(int n, int blankCount) {
    List<Integer> cells = new ArrayList<>(IntStream.range(0, n * n).boxed().toList());
    Collections.shuffle(cells, new Random(1));
    Set<String> items = new LinkedHashSet<>();
    for (int cell : new TreeSet<>(cells.subList(0, blankCount))) {
      items.addAll(latinItems(cell / n, cell % n, (cell / n + cell % n) % n));
    }
    List<String> lines = new ArrayList<>(List.of(String.join(" ", items)));
    for (int cell = 0; cell < n * n; cell++) {
      for (int symbol = 0; symbol < n; symbol++) {
        List<String> option = latinItems(cell / n, cell % n, symbol);
        if (items.containsAll(option)) {
          lines.add(String.join(" ", option));
        }
      }
    }
    return lines;
  }

  private static List<String> latinItems(int row, int column, int symbol) {
    return List.of("p" + row + "," + column, "r" + row + "," + symbol, "c" + column + "," + symbol);
  }

  private static List<String> wordRectangles(boolean distinct) {
    Random random = new Random(1);
    List<String> across = words(5, 900, random);
    List<String> down = words(4, 450, random);
    List<String> lines = new ArrayList<>();
    lines.add(names(4, i -> "A" + i) + " " + names(5, i -> "D" + i) + " | " + names(20, i -> "" + i)
        + (distinct ? " " + String.join(" ", across) + " " + String.join(" ", down) : ""));
    for (int line = 0; line < 9; line++) {
      boolean isRow = line < 4;
      int first = isRow ? 5 * line : line - 4;
      int step = isRow ? 1 : 5;
      for (String word : isRow ? across : down) {
        lines.add((isRow ? "A" + line : "D" + first) + " "
            + names(word.length(), i -> (first + i * step) + ":" + word.charAt(i))
            + (distinct ? " " + word : ""));
      }
    }
    return lines;
  }

  private static List<String> words(int length, int count, Random random) {
    Set<String> words = new TreeSet<>();
    while (words.size() < count) {
      words.add(random
          .ints(length, 0, LETTERS.length())
          .mapToObj(i -> LETTERS.substring(i, i + 1))
          .collect(joining()));
    }
    return List.copyOf(words);
  }

  private static String names(int count, IntFunction<String> name) {
    return IntStream.range(0, count).mapToObj(name).collect(joining(" "));
  }
}
