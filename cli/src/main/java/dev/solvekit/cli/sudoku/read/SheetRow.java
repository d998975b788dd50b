package dev.solvekit.cli.sudoku.read;

import dev.solvekit.cli.sudoku.read.Fields.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A row as a spreadsheet saves it, such as {@code 5,3,,,7,,,,}: nothing stands for a blank. */
record SheetRow(String text, List<Span> fields) {
  /** A column with blanks in it is a column of decimals to pandas, which writes {@code 5.0}. */
  private static final Pattern ONE_SYMBOL = Pattern.compile(".?|[0-9][.,]0");

  /** The comma is last, as it may be a decimal comma between the others. */
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',');

  /** Nine cells, with an empty field for each line of the boxes' frame. */
  private static final int WIDEST_SPACED_ROW = 13;

  /** Returns the row that {@code text} is, unless its separators only space the cells out. */
  static Optional<SheetRow> in(String text) {
    for (char separator : SEPARATORS) {
      SheetRow row = new SheetRow(text, Fields.columns(text, separator));
      if (row.hasFieldForEachCell() && row.fields.stream().anyMatch(row::fitsCell)) {
        return Optional.of(row);
      }
    }
    return Optional.empty();
  }

  private boolean hasFieldForEachCell() {
    int count = fields.size();
    boolean isSpacedOut = count <= WIDEST_SPACED_ROW
        && usedWidth() > Variant.CLASSIC_SIZE
        && Fields.countCells(text, 0, text.length()) == Variant.CLASSIC_SIZE;
    return (Variant.isUsualSize(count) || count == Variant.CLASSIC_CELLS)
        && !isSpacedOut
        && (count >= Variant.CLASSIC_SIZE || overfull().isEmpty());
  }

  private boolean fitsCell(Span field) {
    return ONE_SYMBOL.matcher(field.of(text)).matches();
  }

  /** Returns the first field that holds more than a cell can. */
  Optional<Span> overfull() {
    return fields.stream().filter(field -> !fitsCell(field)).findFirst();
  }

  /** Returns the number of fields up to the last that is not empty. */
  int usedWidth() {
    int width = fields.size();
    while (width > 0 && fields.get(width - 1).of(text).isEmpty()) {
      width--;
    }
    return width;
  }

  SheetRow cutTo(int width) {
    return new SheetRow(text, fields.subList(0, Math.min(width, fields.size())));
  }

  /** Returns one symbol for each field, in its place, with {@code .} for an empty one. */
  String cells() {
    StringBuilder cells = new StringBuilder(" ".repeat(text.length() + 1));
    for (Span field : fields) {
      cells.setCharAt(field.start(), field.of(text).isEmpty() ? '.' : text.charAt(field.start()));
    }
    return Fields.onlyCells(cells.toString());
  }
}
