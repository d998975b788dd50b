package dev.solvekit.cli.sudoku;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.solvekit.backtracking.problems.sudoku.Hint;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.core.Cell;
import java.util.List;

/** Puts a hint in a line of a player's words, in which everything counts from 1. */
record HintWording(SudokuLayout layout, String symbols) {
  String of(Hint hint) {
    if (hint instanceof Hint.Step step) {
      return placement(step.cell(), step.digit()) + " by "
          + step.deductions().stream().map(this::reason).collect(joining(", then "));
    }
    return hint instanceof Hint.Mistakes mistakes ? "wrong: " + names(mistakes.cells()) : "solved";
  }

  String of(SudokuGrid.Conflict conflict) {
    return name(conflict.first()) + " and " + name(conflict.second()) + " both hold "
        + symbol(conflict.digit());
  }

  String placement(Cell cell, int digit) {
    return name(cell) + "=" + symbol(digit);
  }

  private String reason(Hint.Deduction deduction) {
    String reason = Ascii.toLowerCase(deduction.technique().name()).replace('_', ' ');
    if (!deduction.unit().isEmpty()) {
      reason += " in " + unit(deduction.unit());
    }
    if (!deduction.removed().isEmpty()) {
      String digits = deduction.digits().stream().map(this::symbol).collect(joining(" and "));
      reason += " (" + digits + " at " + names(deduction.cells()) + ")";
    }
    return reason;
  }

  private String unit(List<Cell> unit) {
    int size = layout.size();
    int index = layout.units().indexOf(unit);
    Cell first = unit.get(0);
    if (index < 2 * size) {
      return (index < size ? "row " : "column ") + (index % size + 1);
    }
    boolean isDiagonal =
        unit.stream().allMatch(cell -> Math.abs(cell.column() - first.column()) == cell.row());
    return isDiagonal ? "the diagonal from " + name(first) : "box " + (index - 2 * size + 1);
  }

  private String symbol(int digit) {
    return symbols.substring(digit - 1, digit);
  }

  private static String names(List<Cell> cells) {
    return cells.stream().map(HintWording::name).collect(joining(" "));
  }

  private static String name(Cell cell) {
    return "r" + (cell.row() + 1) + "c" + (cell.column() + 1);
  }
}
