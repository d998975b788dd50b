package dev.solvekit.cli.sudoku.read;

import dev.solvekit.cli.text.Line;
import dev.solvekit.core.InputFormatException;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Drops the empty rows and columns that a spreadsheet saves around a grid. They look just like a
 * row or a column without clues, so only the shape of the grid tells them apart.
 */
final class SheetMargins {
  private final LinesAhead lines;
  private final OptionalInt givenSize;

  SheetMargins(LinesAhead lines, OptionalInt givenSize) {
    this.lines = lines;
    this.givenSize = givenSize;
  }

  /**
   * Leaves the next grid at the front of the lines, cut to its size. If it could start on either of
   * two rows, it is dropped too, and the error says so.
   */
  Optional<InputFormatException> trim() {
    int empty = countEmptyRows();
    while (empty > 0 && !continuesSheet(empty)) {
      lines.skip(empty);
      empty = countEmptyRows();
    }
    if (!lines.has(empty) || lines.get(empty).sheetRow() == null) {
      return Optional.empty();
    }
    int size = sizeOfGrid(empty);
    int rows = 1;
    while (rows < empty + Math.min(size, Variant.MAX_SIZE) && continuesSheet(rows)) {
      rows++;
    }
    for (int row = 0; row < rows; row++) {
      lines.replace(row, lines.get(row).cutTo(size));
    }
    return empty > 0 && rows > size ? dropRowsAbove(empty, size, rows) : Optional.empty();
  }

  /** The sheet has more {@code rows} than a grid of {@code size}, and starts with empty ones. */
  private Optional<InputFormatException> dropRowsAbove(int empty, int size, int rows) {
    // Where grids follow each other with no row between, an empty row can only be part of one.
    if (empty == 1 && !endsClues(rows)) {
      return Optional.empty();
    }
    if (rows == empty + size && !lines.get(rows - 1).isEmptyRow()) {
      lines.skip(empty);
      return Optional.empty();
    }
    Line lastEmpty = lines.get(empty - 1).line();
    lines.skip(rows);
    return Optional.of(lastEmpty.errorAt(
        0,
        "this empty row could be above the grid or part of it;"
            + " write 0 in a row that has no clues"));
  }

  /** Counts the empty rows at the front, and drops those that are more than any grid has. */
  private int countEmptyRows() {
    int empty = 0;
    while (lines.has(empty)
        && lines.get(empty).isEmptyRow()
        && (empty == 0 || continuesSheet(empty))) {
      if (empty < Variant.MAX_SIZE) {
        empty++;
      } else {
        lines.skip(1);
      }
    }
    return empty;
  }

  private int sizeOfGrid(int first) {
    return givenSize.orElseGet(
        () -> fitsClassicGrid(first) ? Variant.CLASSIC_SIZE : lines.get(first).width());
  }

  /** Returns whether the clues from row {@code first} on end within nine rows and nine columns. */
  private boolean fitsClassicGrid(int first) {
    int end = first + Variant.CLASSIC_SIZE;
    for (int row = first; row < end; row++) {
      if (row > first && !continuesSheet(row)) {
        return row >= Variant.CLASSIC_SIZE && lines.get(first).width() >= Variant.CLASSIC_SIZE;
      }
      if (!lines.get(row).isEmptyPast(Variant.CLASSIC_SIZE)) {
        return false;
      }
    }
    return endsClues(end) && lines.get(first).width() >= Variant.CLASSIC_SIZE;
  }

  private boolean endsClues(int row) {
    return !continuesSheet(row) || lines.get(row).isEmptyRow();
  }

  private boolean continuesSheet(int row) {
    return lines.has(row)
        && lines.get(row).sheetRow() != null
        && !lines.get(row).afterGap();
  }
}
