package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.core.Cell;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What to tell a player: the {@link Mistakes} on the grid, or else the next {@link Step}, or that
 * the grid is {@link Complete}. Immutable.
 */
public sealed interface Hint {
  /** The grid is full and correct. */
  record Complete() implements Hint {}

  /** The cells, in reading order, whose digits the player must take back. */
  record Mistakes(List<Cell> cells) implements Hint {
    /** Copies {@code cells}. */
    public Mistakes {
      cells = List.copyOf(cells);
    }
  }

  /** The next digit to write, and the reasoning that leads to it from the digits on the grid. */
  final class Step implements Hint {
    private final List<Deduction> deductions;

    Step(List<Deduction> deductions) {
      this.deductions = List.copyOf(deductions);
    }

    /** Returns the cell to fill. */
    public Cell cell() {
      return last().cells().get(0);
    }

    /** Returns the digit that goes there. */
    public int digit() {
      return last().digits().get(0);
    }

    /** Returns the hardest technique among the deductions. */
    public Technique technique() {
      return deductions.stream()
          .map(Deduction::technique)
          .max(Comparator.naturalOrder())
          .orElseThrow();
    }

    /**
     * Returns the reasoning in order. The last deduction places the digit, and needs the others.
     */
    public List<Deduction> deductions() {
      return deductions;
    }

    private Deduction last() {
      return deductions.get(deductions.size() - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Step step && deductions.equals(step.deductions);
    }

    @Override
    public int hashCode() {
      return deductions.hashCode();
    }

    @Override
    public String toString() {
      return "Step" + deductions;
    }
  }

  /** One use of a technique, with what an app needs to highlight it. */
  final class Deduction {
    private final Technique technique;
    private final List<Integer> digits;
    private final List<Cell> cells;
    private final List<Cell> unit;
    private final List<Candidate> removed;

    Deduction(
        Technique technique,
        List<Integer> digits,
        List<Cell> cells,
        List<Cell> unit,
        List<Candidate> removed) {
      this.technique = technique;
      this.digits = digits;
      this.cells = cells;
      this.unit = unit;
      this.removed = removed;
    }

    /** Returns the technique. */
    public Technique technique() {
      return technique;
    }

    /** Returns the digit, or the two of a pair, ascending. */
    public List<Integer> digits() {
      return digits;
    }

    /** Returns the cells that the digits are confined to, in reading order. */
    public List<Cell> cells() {
      return cells;
    }

    /** Returns the unit in which to see the pattern; empty for a naked single and for search. */
    public List<Cell> unit() {
      return unit;
    }

    /** Returns the candidates that this rules out; empty if it places a digit. */
    public List<Candidate> removed() {
      return removed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Deduction that
          && technique == that.technique
          && digits.equals(that.digits)
          && cells.equals(that.cells)
          && unit.equals(that.unit)
          && removed.equals(that.removed);
    }

    @Override
    public int hashCode() {
      return Objects.hash(technique, digits, cells);
    }

    @Override
    public String toString() {
      return technique + " " + digits + " at " + cells;
    }
  }

  /** A digit as a pencil mark in a cell. */
  record Candidate(Cell cell, int digit) {}
}
