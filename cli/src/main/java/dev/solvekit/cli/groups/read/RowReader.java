package dev.solvekit.cli.groups.read;

import com.google.common.base.Throwables;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import dev.solvekit.core.InputFormatException;
import java.util.Arrays;
import java.util.List;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a file, as FastCSV splits them by RFC 4180, with the place of each field. Fields are
 * trimmed, and rows with no filled field are passed over.
 */
final class RowReader extends CsvCallbackHandler<RowReader> {
  static final int MAX_FIELDS = 1 << 16;

  private final String fileName;
  private final RowText text;
  private final Spliterator<RowReader> rows;
  private final long linesBefore;
  private final boolean separatorsRunTogether;

  private FieldView[] fields = {};

  // Where each field begins in the row's text, and where it ends or has its closing quote.
  private int[] origins = {};
  private int[] ends = {};
  private boolean[] quoted = {};

  private int count;

  /** Where the field begins that the parser will report next, or else the next row. */
  private int next;

  /** Where the row's last line ends. */
  private int end;

  /** Reads {@code source}, which starts where {@code lines} stands. */
  RowReader(Lines lines, Lines.Source source, Separator separator) {
    this.fileName = lines.file().name();
    this.text = new RowText(lines.file(), source, separator);
    this.linesBefore = lines.number() - 1;
    this.separatorsRunTogether = separator.isSpaces();
    this.rows = CsvReader.builder()
        .fieldSeparator(separator.symbol())
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .maxBufferSize(2 * Lines.MAX_ROW_CHARS)
        .build(this, text)
        .spliterator();
  }

  /** Moves to the next row that has a filled field, and returns whether there is one. */
  boolean next() {
    try {
      return rows.tryAdvance(self -> {});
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
    return next;
  }

  String fileName() {
    return fileName;
  }

  long line() {
    return text.line();
  }

  boolean isQuoted(int fieldIndex) {
    return quoted[fieldIndex];
  }

  /** Returns an error at a field, or at the end of the row if it has no such field. */
  InputFormatException errorAt(int fieldIndex, String problem) {
    return text.errorAt(placeOf(fieldIndex), problem);
  }

  private int placeOf(int fieldIndex) {
    return fieldIndex < count ? text.skipBlanks(origins[fieldIndex]) : end;
  }

  @Override
  protected void beginRecord(long firstLine) {
    text.beginRow(next, linesBefore + firstLine);
    count = 0;
    next = 0;
  }

  @Override
  protected void setEmpty() {
    next++;
  }

  @Override
  protected void setComment(char[] parsed, int offset, int length) {
    throw new AssertionError("the parser is told of no comments");
  }

  @Override
  protected RecordType getRecordType() {
    return RecordType.DATA;
  }

  @Override
  protected int getFieldCount() {
    return count;
  }

  @Override
  protected void addField(char[] parsed, int offset, int length, boolean isQuoted) {
    if (length == 0 && !isQuoted && separatorsRunTogether) {
      next++;
      return;
    }
    if (count == fields.length) {
      makeRoom();
    }
    quoted[count] = isQuoted;
    origins[count] = isQuoted ? text.skipBlanks(next) : next;
    ends[count] = isQuoted ? closingQuote(origins[count]) : next + length;
    next = ends[count++] + 1;
    if (isQuoted) {
      next = (separatorsRunTogether ? next : text.skipBlanks(next)) + 1;
    }
  }

  @Override
  protected @Nullable RowReader buildRecord() {
    if (text.isCut()) {
      throw text.errorAt(0, Lines.ROW_TOO_LONG);
    }
    end = next - 1;
    if (text.charAt(end) == '\r' && text.charAt(next) == '\n') {
      next++;
    }
    boolean isFilled = false;
    for (int i = 0; i < count; i++) {
      text.show(quoted[i] ? origins[i] + 1 : origins[i], ends[i], fields[i]);
      if (quoted[i]) {
        fields[i].unescape();
      }
      isFilled |= !fields[i].isEmpty();
    }
    return isFilled ? this : null;
  }

  private void makeRoom() {
    if (count == MAX_FIELDS) {
      throw text.errorAt(next, "this row is past the limit of " + MAX_FIELDS + " fields");
    }
    int length = Math.max(2, 2 * count);
    origins = Arrays.copyOf(origins, length);
    ends = Arrays.copyOf(ends, length);
    quoted = Arrays.copyOf(quoted, length);
    fields = Arrays.copyOf(fields, length);
    Arrays.setAll(fields, index -> index < count ? fields[index] : new FieldView());
  }

  /** Returns the place of the next quote that is not doubled, or else the end of the text. */
  private int closingQuote(int open) {
    int at = open + 1;
    for (char c; (c = text.charAt(at)) != 0 && (c != '"' || text.charAt(at + 1) == '"'); ) {
      at += c == '"' ? 2 : 1;
    }
    return at;
  }

  /** The parser refuses only a quoted field, and does not say where. */
  private InputFormatException quoteFault() {
    int open = text.skipBlanks(next);
    int close = closingQuote(open);
    if (text.charAt(close) != '"') {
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
