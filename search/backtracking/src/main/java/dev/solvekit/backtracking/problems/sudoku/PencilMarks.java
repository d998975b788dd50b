package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.backtracking.sudoku.logic.Candidates;
import dev.solvekit.backtracking.sudoku.logic.Marks;
import dev.solvekit.core.Cell;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid with the candidates that a player has noted in its blank cells.
 *
 * <pre>{@code
 * PencilMarks marks = PencilMarks.of(SudokuGrid.parse("1... ..2. .3.. ...4"))
 *     .with(Cell.of(0, 1), List.of(2));
 * List<Integer> beside = marks.candidates(Cell.of(0, 2)); // [3, 4]
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 */
public final class PencilMarks {
  private final SudokuGrid grid;

  /** By cell: bit {@code d} for digit {@code d}. */
  private final int[] candidates;

  private PencilMarks(SudokuGrid grid, int[] candidates) {
    this.grid = grid;
    this.candidates = candidates;
  }

  /** Returns {@code grid} with each digit in each blank whose peers do not hold it. */
  public static PencilMarks of(SudokuGrid grid) {
    return of(grid, grid.marks());
  }

  private static PencilMarks of(SudokuGrid onLayout, Marks marks) {
    int[] candidates = new int[marks.digits().length];
    Arrays.setAll(candidates, marks::candidates);
    return new PencilMarks(onLayout.withDigits(marks.digits()), candidates);
  }

  /** Returns the digits that are filled in. */
  public SudokuGrid grid() {
    return grid;
  }

  /** Returns the candidates of {@code cell}, ascending. A filled cell has none. */
  public List<Integer> candidates(Cell cell) {
    return Candidates.members(candidates[indexOf(cell)]).boxed().toList();
  }

  /**
   * Returns these marks with {@code digits} as the candidates of {@code cell}, less any that a peer
   * holds: players often leave those standing.
   *
   * @throws IllegalArgumentException if the cell is filled, or a number is no digit
   */
  public PencilMarks with(Cell cell, Collection<Integer> digits) {
    checkArgument(grid.get(cell) == 0, "the cell %s is filled, and has no candidates", cell);
    int noted = 0;
    for (int digit : digits) {
      checkArgument(
          digit >= 1 && digit <= grid.size(),
          "a candidate at %s must be from 1 to %s, not %s",
          cell,
          grid.size(),
          digit);
      noted |= 1 << digit;
    }
    int[] changed = candidates.clone();
    changed[indexOf(cell)] = noted & grid.marks().candidates(indexOf(cell));
    return new PencilMarks(grid, changed);
  }

  /**
   * Returns these marks with a step carried out.
   *
   * @throws IllegalArgumentException if it is for another layout, or places what is no candidate
   */
  public PencilMarks after(LogicStep step) {
    checkArgument(step.layout().equals(grid.layout()), "the step's layout is not the grid's");
    step.placed()
        .ifPresent(placed -> checkArgument(
            candidates(placed.cell()).contains(placed.digit()),
            "the step places %s at %s, where that is no candidate",
            placed.digit(),
            placed.cell()));
    Marks marks = toMarks();
    marks.apply(step.finding());
    return of(grid, marks);
  }

  Marks toMarks() {
    Marks marks = grid.marks();
    for (int cell = 0; cell < candidates.length; cell++) {
      marks.remove(cell, ~candidates[cell]);
    }
    return marks;
  }

  /** Returns whether each blank has its digit of {@code solution} among its candidates. */
  boolean allows(byte[] solution) {
    for (int cell = 0; cell < candidates.length; cell++) {
      if (grid.digits()[cell] == 0 && (candidates[cell] & 1 << solution[cell]) == 0) {
        return false;
      }
    }
    return true;
  }

  private int indexOf(Cell cell) {
    return grid.layout().indexOf(cell.row(), cell.column());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PencilMarks marks
        && grid.equals(marks.grid)
        && Arrays.equals(candidates, marks.candidates);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(candidates);
  }

  @Override
  public String toString() {
    return grid + " with " + Arrays.stream(candidates).map(Integer::bitCount).sum() + " candidates";
  }
}
