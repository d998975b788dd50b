package dev.solvekit.backtracking.problems;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.Constraints;
import dev.solvekit.backtracking.problems.text.NonogramClues;
import dev.solvekit.backtracking.problems.text.NonogramReader;
import dev.solvekit.core.Axis;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A black-and-white nonogram. The <i>clue</i> of each row and column gives the lengths of its
 * blocks of black cells, in order.
 *
 * <pre>{@code
 * Nonogram puzzle = Nonogram.of(
 *     List.of(List.of(3), List.of(1, 1)),
 *     List.of(List.of(2), List.of(1), List.of(2)));
 * String picture = puzzle.solve().orElseThrow().format(); // "###\n#.#"
 * boolean proper = puzzle.hasUniqueSolution(); // true
 * }</pre>
 *
 * <p>Each line is an automaton of {@link Constraints}. A node is one cell guessed, with all that
 * the lines then force; most published puzzles need none. Time is exponential at worst. Immutable
 * and thread-safe.
 */
public final class Nonogram {

  private static final int WHITE = 0;
  private static final int BLACK = 1;

  private final List<List<Integer>> rows;
  private final List<List<Integer>> columns;

  private Nonogram(List<List<Integer>> rows, List<List<Integer>> columns) {
    this.rows = rows.stream().map(List::copyOf).toList();
    this.columns = columns.stream().map(List::copyOf).toList();
  }

  /**
   * Returns the puzzle with these clues, from the top and from the left. That of a white line is
   * empty.
   *
   * @throws IllegalArgumentException naming the line, if a block is not positive or a clue cannot
   *     fit; or if there are no cells, or more than 2<sup>18</sup>
   */
  public static Nonogram of(List<List<Integer>> rowClues, List<List<Integer>> columnClues) {
    Nonogram puzzle = new Nonogram(rowClues, columnClues);
    long cells = (long) puzzle.rows.size() * puzzle.columns.size();
    checkArgument(
        cells >= 1 && cells <= NonogramClues.MAX_CELLS,
        "a nonogram has from 1 to %s cells, not %s",
        NonogramClues.MAX_CELLS,
        cells);
    checkClues("row", puzzle.rows, puzzle.columns.size());
    checkClues("column", puzzle.columns, puzzle.rows.size());
    return puzzle;
  }

  private static void checkClues(String kind, List<List<Integer>> clues, int length) {
    for (int line = 0; line < clues.size(); line++) {
      Optional<String> fault = NonogramClues.faultOf(clues.get(line), length);
      checkArgument(fault.isEmpty(), "the clue of %s %s %s", kind, line, fault.orElse(""));
    }
  }

  /** Returns the puzzle that has {@code picture} as a solution, though perhaps not the only one. */
  public static Nonogram ofPicture(BitGrid picture) {
    return of(rowCluesOf(picture), rowCluesOf(picture.transpose()));
  }

  private static List<List<Integer>> rowCluesOf(BitGrid picture) {
    return picture
        .format()
        .lines()
        .map(row -> Splitter.on('.')
            .omitEmptyStrings()
            .splitToStream(row)
            .map(String::length)
            .toList())
        .toList();
  }

  /**
   * Reads Steve Simpson's {@code .non} format: {@code width} and {@code height}, and {@code rows}
   * and {@code columns} each followed by one clue a line, such as {@code 2,1}, or {@code 0} for a
   * white line. Other keywords, {@code goal} among them, are skipped.
   *
   * @throws InputFormatException naming the cause, also for a colour nonogram or a clue that cannot
   *     fit
   */
  public static Nonogram parse(CharSequence text) {
    NonogramClues clues = new NonogramReader(text).read();
    return of(clues.rows(), clues.columns());
  }

  /** Returns the clues of the rows, from the top. */
  public List<List<Integer>> rowClues() {
    return rows;
  }

  /** Returns the clues of the columns, from the left. */
  public List<List<Integer>> columnClues() {
    return columns;
  }

  /** Returns {@link #solve(Budget)} without a limit. */
  public Outcome<BitGrid> solve() {
    return solve(Budget.unlimited());
  }

  /** Returns a picture, whose black cells are set. */
  public Outcome<BitGrid> solve(Budget budget) {
    return search().first(budget);
  }

  /** Returns {@link #hasUniqueSolution(Budget)} without a limit. */
  public boolean hasUniqueSolution() {
    return hasUniqueSolution(Budget.unlimited());
  }

  /**
   * Returns whether there is exactly one picture.
   *
   * @throws StoppedException if the budget runs out first; counting to 2 says that without throwing
   */
  public boolean hasUniqueSolution(Budget budget) {
    Count upToTwo = search().maxSolutions(2).count(budget);
    return upToTwo.value() < 2 && upToTwo.orElseThrow() == 1;
  }

  /** Returns the search for all the pictures. */
  public Backtracking<BitGrid> search() {
    return Backtracking.lazily(this::state);
  }

  private Backtracking<BitGrid> state() {
    int width = columns.size();
    List<Axis> cells = Constraints.variables(rows.size() * width, WHITE, BLACK);
    Constraints model = Constraints.over(cells);
    if (!new NonogramClues(rows, columns).totalsAgree()) {
      // The lines would find out too, but only after trying every way to nearly finish.
      model = model.less(cells.get(0), cells.get(0));
    }
    for (int row = 0; row < rows.size(); row++) {
      model = line(model, cells.subList(row * width, (row + 1) * width), rows.get(row));
    }
    for (int column = 0; column < width; column++) {
      List<Axis> line = new ArrayList<>();
      for (int index = column; index < cells.size(); index += width) {
        line.add(cells.get(index));
      }
      model = line(model, line, columns.get(column));
    }
    return model.search().map(solution -> {
      int[] colours = solution.toArray();
      return BitGrid.generate(
          rows.size(), width, (row, column) -> colours[row * width + column] == BLACK);
    });
  }

  /**
   * The states are the places in the tightest drawing of the clue, with white at both ends:
   * {@code .##.#.} for 2, 1. A cell moves on to the next place if that has its colour, and a white
   * one may also stay at a white place.
   */
  private static Constraints line(Constraints model, List<Axis> cells, List<Integer> clue) {
    StringBuilder drawing = new StringBuilder(".");
    clue.forEach(block -> drawing.append("#".repeat(block)).append('.'));
    String places = drawing.toString();
    return model.automaton(
        cells,
        places.length(),
        (place, colour) -> {
          char symbol = colour == BLACK ? '#' : '.';
          if (colour == WHITE && places.charAt(place) == '.') {
            return place;
          }
          return place + 1 < places.length() && places.charAt(place + 1) == symbol ? place + 1 : -1;
        },
        place -> place >= places.length() - 2);
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return "width " + columns.size() + "\nheight " + rows.size() + "\n\nrows\n" + format(rows)
        + "\n\ncolumns\n" + format(columns);
  }

  private static String format(List<List<Integer>> clues) {
    return clues.stream()
        .map(clue -> clue.isEmpty() ? "0" : Joiner.on(',').join(clue))
        .collect(Collectors.joining("\n"));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Nonogram puzzle
        && rows.equals(puzzle.rows)
        && columns.equals(puzzle.columns);
  }

  @Override
  public int hashCode() {
    return Objects.hash(rows, columns);
  }

  @Override
  public String toString() {
    return format();
  }
}
