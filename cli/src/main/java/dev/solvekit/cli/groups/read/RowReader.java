package dev.solvekit.cli.groups.read;

import com.google.common.base.Throwables;
import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.solvekit.core.InputFormatException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a file, as FastCSV splits them by RFC 4180, with the place of each field. Fields are
 * trimmed, and rows with no filled field are passed over.
 */
final class RowReader extends AbstractBaseCsvCallbackHandler<RowReader> {
  static final int MAX_FIELDS = 1 << 16;

  private final String fileName;
  private final RowText text;
  private final Iterator<RowReader> rows;
  private final long linesBefore;
  private final boolean separatorsRunTogether;

  private FieldView[] fields = {};

  /** Where each field begins in the row's text. */
  private int[] origins = {};

  private int count;
  private boolean isFilled;

  /** Where the field begins that the parser will report next. */
  private int next;

  /** Reads {@code source}, which starts where {@code lines} stands. */
  RowReader(Lines lines, Lines.Source source, Separator separator) {
    this.fileName = lines.file().name();
    this.text = new RowText(lines.file(), source, separator);
    this.linesBefore = lines.number() - 1;
    this.separatorsRunTogether = separator.equals(Separator.SPACES);
    this.rows = CsvReader.builder()
        .fieldSeparator(separator.symbol())
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .maxBufferSize(Lines.MAX_ROW_CHARS + 1)
        .build(this, text)
        .iterator();
  }

  /** Moves to the next row that has a filled field, and returns whether there is one. */
  boolean next() {
    try {
      return rows.hasNext() && rows.next() != null;
    } catch (CsvParseException fault) {
      if (fault.getCause() != null) {
        Throwables.throwIfUnchecked(fault.getCause());
      }
      throw quoteFault();
    }
  }

  /** Returns the number of fields; after an error, of those before it. */
  int count() {
    return count;
  }

  FieldView field(int index) {
    return fields[index];
  }

  List<String> cells() {
    return Arrays.stream(fields, 0, count).map(FieldView::toString).toList();
  }

  /** Returns the number of characters that the row takes in the file. */
  int length() {
    return text.length();
  }

  String fileName() {
    return fileName;
  }

  long line() {
    return text.line();
  }

  boolean isQuoted(int fieldIndex) {
    return text.chars()[placeOf(fieldIndex)] == '"';
  }

  /** Returns an error at a field, or at the end of the row if it has no such field. */
  InputFormatException errorAt(int fieldIndex, String problem) {
    return text.errorAt(placeOf(fieldIndex), problem);
  }

  private int placeOf(int fieldIndex) {
    return fieldIndex < count ? text.skipBlanks(origins[fieldIndex]) : text.length() - 1;
  }

  @Override
  protected void handleBegin(long firstLine) {
    text.beginRow(linesBefore + firstLine);
    count = 0;
    next = 0;
    isFilled = false;
  }

  @Override
  protected void handleField(int unused, char[] parsed, int offset, int length, boolean quoted) {
    if (length == 0 && !quoted && separatorsRunTogether) {
      next++;
      return;
    }
    FieldView field = beginField();
    if (quoted) {
      int open = text.skipBlanks(next);
      int close = closingQuote(open);
      field.setTrimmed(text.chars(), open + 1, close);
      if (close - open - 1 != length) {
        field.set(field.toString().replace("\"\"", "\""));
      }
      next = (separatorsRunTogether ? close + 1 : text.skipBlanks(close + 1)) + 1;
    } else {
      field.setTrimmed(text.chars(), next, next + length);
      next += length + 1;
    }
    isFilled |= !field.isEmpty();
  }

  @Override
  protected @Nullable RowReader buildRecord() {
    return isFilled ? this : null;
  }

  private FieldView beginField() {
    if (count == fields.length) {
      if (count == MAX_FIELDS) {
        throw text.errorAt(next, "this row is past the limit of " + MAX_FIELDS + " fields");
      }
      origins = Arrays.copyOf(origins, Math.max(2, 2 * count));
      fields = Arrays.copyOf(fields, origins.length);
      Arrays.setAll(fields, index -> index < count ? fields[index] : new FieldView());
    }
    origins[count] = next;
    return fields[count++];
  }

  /** Returns the place of the next quote that is not doubled, or the row's length. */
  private int closingQuote(int open) {
    char[] chars = text.chars();
    int at = open + 1;
    while (at < text.length() && (chars[at] != '"' || chars[at + 1] == '"')) {
      at += chars[at] == '"' ? 2 : 1;
    }
    return at;
  }

  /** The parser refuses only a quoted field, and does not say where. */
  private InputFormatException quoteFault() {
    int open = text.skipBlanks(next);
    int close = closingQuote(open);
    if (close == text.length()) {
      return text.errorAt(open, "this quote is left open: expected a closing quote");
    }
    InputFormatException stray = text.errorAt(text.skipBlanks(close + 1), "");
    return text.errorAt(
        open,
        "this quote is left open, or one inside the field is not doubled: expected the field to"
            + " end after the next quote, found more text at line " + stray.line() + ", column "
            + stray.column());
  }
}
