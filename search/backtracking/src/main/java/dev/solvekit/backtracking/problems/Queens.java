package dev.solvekit.backtracking.problems;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.ExactCover;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Places {@code n} queens on a board of {@code n} × {@code n}, so that none attacks another.
 *
 * <pre>{@code
 * List<Cell> queens = Queens.solve(8).orElseThrow();
 * long ways = Queens.search(8).count().orElseThrow(); // 92
 * }</pre>
 *
 * <p>A solution lists the queens by row. A node is one queen tried, with those that it forces.
 * Memory, and the time to the first solution, grow with the cells; counting takes exponential time.
 * Thread-safe.
 */
public final class Queens {
  private static final int MAX_SIZE = 1000;

  private Queens() {}

  /** Returns the search for all placements, for {@code n} from 1 to 1,000. */
  public static Backtracking<List<Cell>> search(int n) {
    checkArgument(n >= 1 && n <= MAX_SIZE, "the size must be from 1 to %s, not %s", MAX_SIZE, n);
    // Rows and rising diagonals are the even items, columns and falling diagonals the odd ones.
    return ExactCover.numbered(2 * n, 4 * n - 2)
        .lazyOptions(() -> cellsToTry(n), (cell, option) -> {
          option.cover(2 * placeFromMiddle(cell.row(), n));
          option.cover(2 * placeFromMiddle(cell.column(), n) + 1);
          option.use(2 * (cell.row() + cell.column()));
          option.use(2 * (cell.row() + n - 1 - cell.column()) + 1);
        })
        .map(queens -> queens.stream().sorted().toList());
  }

  /** The lines in the middle come first, as a queen there rules out the most. */
  private static int placeFromMiddle(int line, int n) {
    return line >= n / 2 ? 2 * (line - n / 2) : 2 * (n / 2 - line) - 1;
  }

  /**
   * Returns every cell, starting with two staircases of knight's moves. From 4 on those are a
   * solution, which spares a large board a long search for its first.
   */
  private static Stream<Cell> cellsToTry(int n) {
    List<Integer> odd = new ArrayList<>();
    List<Integer> even = new ArrayList<>();
    IntStream.range(0, n).forEach(column -> (column % 2 == 1 ? odd : even).add(column));
    if (n > 3 && n % 6 == 2) {
      Collections.swap(even, 0, 1);
      even.add(even.remove(2));
    } else if (n % 6 == 3) {
      Collections.rotate(odd, -1);
      Collections.rotate(even, -2);
    }
    List<Integer> stairs = Stream.concat(odd.stream(), even.stream()).toList();
    return Stream.concat(
        IntStream.range(0, n).mapToObj(row -> Cell.of(row, stairs.get(row))),
        IntStream.range(0, n * n)
            .mapToObj(index -> Cell.of(index / n, index % n))
            .filter(cell -> cell.column() != stairs.get(cell.row())));
  }

  /** Returns {@link #solve(int, Budget)} without a limit. */
  public static Outcome<List<Cell>> solve(int n) {
    return solve(n, Budget.unlimited());
  }

  /** Returns a placement, which is impossible for 2 and 3. */
  public static Outcome<List<Cell>> solve(int n, Budget budget) {
    return search(n).first(budget);
  }
}
