package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.Constraints;
import dev.solvekit.backtracking.sudoku.solve.RuleOf45;
import dev.solvekit.backtracking.sudoku.solve.RuleOf45.Sum;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.internal.TextCursor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A 9×9 Sudoku whose cells are divided into cages. The digits of a cage differ, and add up to its
 * sum.
 *
 * <pre>{@code
 * KillerSudoku puzzle = KillerSudoku.parse(
 *     "aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiijj"
 *         + " a=45,b=45,c=45,d=45,e=45,f=45,g=45,h=45,i=42,j=3");
 * SudokuGrid solution = puzzle.solve().orElseThrow();
 * boolean proper = puzzle.hasUniqueSolution(); // false
 * }</pre>
 *
 * <p>It runs on {@link dev.solvekit.backtracking.Constraints}. A node is one digit tried or ruled
 * out, and time is exponential at worst. Immutable and thread-safe.
 */
public final class KillerSudoku {
  private static final int SIZE = 9;
  private static final int CELLS = SIZE * SIZE;

  /** Enough for a cage in each cell. The last are Greek. */
  private static final String NAMES =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789αβγδεζηθικλμνξοπρστ";

  /**
   * Cells, in reading order, whose digits differ and add up to {@code sum}. They need not touch.
   */
  public record Cage(int sum, List<Cell> cells) {
    /**
     * Sorts a copy of {@code cells}, and refuses a sum that so many different digits cannot make.
     */
    public Cage {
      cells = cells.stream().sorted().toList();
      int count = cells.size();
      checkArgument(count >= 1 && count <= SIZE, "a cage has from 1 to 9 cells, not %s", count);
      int least = count * (count + 1) / 2;
      int most = count * (SIZE + 1) - least;
      checkArgument(
          sum >= least && sum <= most,
          "the sum %s cannot fit a cage of %s cells, which make from %s to %s",
          sum,
          count,
          least,
          most);
    }
  }

  private final List<Cage> cages;

  private KillerSudoku(List<Cage> cages) {
    this.cages =
        cages.stream().sorted(Comparator.comparing(cage -> cage.cells().get(0))).toList();
  }

  /**
   * Returns the puzzle with these cages. A given digit is a cage of one cell.
   *
   * @throws IllegalArgumentException unless each cell of the grid is in exactly one
   */
  public static KillerSudoku of(List<Cage> cages) {
    Set<Cell> caged = new HashSet<>();
    for (Cage cage : cages) {
      for (Cell cell : cage.cells()) {
        boolean isInside =
            Math.min(cell.row(), cell.column()) >= 0 && Math.max(cell.row(), cell.column()) < SIZE;
        checkArgument(isInside, "cell %s is outside the grid", cell);
        checkArgument(caged.add(cell), "cell %s is in a cage twice", cell);
      }
    }
    IntStream.range(0, CELLS)
        .mapToObj(KillerSudoku::cellAt)
        .forEach(cell -> checkArgument(caged.contains(cell), "cell %s is in no cage", cell));
    return new KillerSudoku(cages);
  }

  /**
   * Reads {@code cages sums}: a letter or digit for each of the 81 cells, row by row, and then
   * {@code a=3,b=15,…}. Case matters.
   *
   * @throws InputFormatException naming the cage, if it has no sum, two, or one that cannot fit
   */
  public static KillerSudoku parse(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    cursor.skipWhitespace();
    int start = cursor.index();
    Map<Character, List<Cell>> lacking = readCells(cursor);
    Set<Character> names = Set.copyOf(lacking.keySet());
    List<Cage> cages = new ArrayList<>();
    while (cursor.skipWhitespace()) {
      int at = cursor.index();
      char name = readName(cursor, "a cage and its sum, such as a=3");
      cursor.expect('=');
      int sum = cursor.readInt("the sum of cage '" + name + "'");
      List<Cell> cells = lacking.remove(name);
      if (cells == null) {
        throw cursor.errorAt(
            at,
            "cage '" + name
                + (names.contains(name) ? "' has two sums" : "' has a sum but no cells"));
      }
      try {
        cages.add(new Cage(sum, cells));
      } catch (IllegalArgumentException refused) {
        throw cursor.errorAt(at, "cage '" + name + "': " + refused.getMessage());
      }
      cursor.skip(',');
    }
    if (!lacking.isEmpty()) {
      Map.Entry<Character, List<Cell>> first = lacking.entrySet().iterator().next();
      throw cursor.errorAt(
          start + indexOf(first.getValue().get(0)), "cage '" + first.getKey() + "' has no sum");
    }
    return new KillerSudoku(cages);
  }

  private static Map<Character, List<Cell>> readCells(TextCursor cursor) {
    Map<Character, List<Cell>> cells = new LinkedHashMap<>();
    for (int index = 0; index < CELLS; index++) {
      char name = readName(cursor, "a letter or digit for the cage of each of 81 cells");
      cells.computeIfAbsent(name, unused -> new ArrayList<>()).add(cellAt(index));
    }
    if (Character.isLetterOrDigit(cursor.peek())) {
      throw cursor.expected("a space after the cages of 81 cells");
    }
    cursor.expectBreak();
    return cells;
  }

  private static char readName(TextCursor cursor, String expected) {
    if (!Character.isLetterOrDigit(cursor.peek())) {
      throw cursor.expected(expected);
    }
    return cursor.next();
  }

  static Cell cellAt(int index) {
    return Cell.of(index / SIZE, index % SIZE);
  }

  private static int indexOf(Cell cell) {
    return cell.row() * SIZE + cell.column();
  }

  /** Returns the cages, in the reading order of their first cells. */
  public List<Cage> cages() {
    return cages;
  }

  /** Returns the search for all the solutions. */
  public Backtracking<SudokuGrid> search() {
    return Backtracking.lazily(this::state);
  }

  private Backtracking<SudokuGrid> state() {
    List<Axis> digits = Constraints.variables(SIZE * SIZE, 1, SIZE);
    Function<List<Cell>, List<Axis>> digitsOf =
        cells -> cells.stream().map(cell -> digits.get(indexOf(cell))).toList();
    Constraints model = Constraints.over(digits);
    for (List<Cell> unit : SudokuLayout.classic().units()) {
      model = model.allDifferent(digitsOf.apply(unit));
    }
    List<Sum> sums = new ArrayList<>();
    for (Cage cage : cages) {
      model = model.allDifferent(digitsOf.apply(cage.cells()));
      sums.add(new Sum(cage.cells(), List.of(), cage.sum()));
    }
    for (Sum sum : Iterables.concat(sums, RuleOf45.impliedBy(sums))) {
      model = model.sum(digitsOf.apply(sum.cells()), sum.weights(), sum.total());
    }
    return model
        .search()
        .map(solution -> SudokuGrid.of(IntGrid.copyOf(SIZE, SIZE, solution.toArray())));
  }

  /** Returns {@link #solve(Budget)} without a limit. */
  public Outcome<SudokuGrid> solve() {
    return solve(Budget.unlimited());
  }

  /** Returns a solution, which is always the same one if there are several. */
  public Outcome<SudokuGrid> solve(Budget budget) {
    return search().first(budget);
  }

  /** Returns {@link #hasUniqueSolution(Budget)} without a limit. */
  public boolean hasUniqueSolution() {
    return hasUniqueSolution(Budget.unlimited());
  }

  /**
   * Returns whether there is exactly one solution.
   *
   * @throws StoppedException if the budget runs out first; counting to 2 says that without throwing
   */
  public boolean hasUniqueSolution(Budget budget) {
    Count upToTwo = search().maxSolutions(2).count(budget);
    return upToTwo.value() < 2 && upToTwo.orElseThrow() == 1;
  }

  /** Returns the text that {@link #parse} reads, with the cages named in order. */
  public String format() {
    char[] names = new char[CELLS];
    StringJoiner sums = new StringJoiner(",");
    for (int number = 0; number < cages.size(); number++) {
      for (Cell cell : cages.get(number).cells()) {
        names[indexOf(cell)] = NAMES.charAt(number);
      }
      sums.add(NAMES.charAt(number) + "=" + cages.get(number).sum());
    }
    return new String(names) + " " + sums;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KillerSudoku puzzle && cages.equals(puzzle.cages);
  }

  @Override
  public int hashCode() {
    return cages.hashCode();
  }

  @Override
  public String toString() {
    return format();
  }
}
