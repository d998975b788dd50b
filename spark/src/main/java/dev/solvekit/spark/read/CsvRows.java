package dev.solvekit.spark.read;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/**
 * The rows of one split that have a filled field, with their fields trimmed. Spark's own CSV reader
 * is not used: it closes an open quote, reads all bad bytes as one character and names no line.
 */
final class CsvRows implements Closeable {
  private static final int MAX_FIELD_CHARS = 16 << 20;
  private static final int MAX_FIELDS = 1 << 16;

  private final SplitText text;
  private final CsvOptions options;
  private final Iterator<CsvRecord> records;

  private List<String> fields = List.of();
  private long line;

  CsvRows(SplitText text, CsvOptions options) {
    this.text = text;
    this.options = options;
    CsvRecordHandler handler = CsvRecordHandler.of(limits ->
        limits.maxFields(MAX_FIELDS).maxFieldSize(MAX_FIELD_CHARS).fieldModifier(new Trimmer()));
    records = CsvReader.builder()
        .fieldSeparator(options.separator())
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .skipEmptyLines(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .maxBufferSize(MAX_FIELD_CHARS)
        .build(handler, text)
        .iterator();
  }

  /** Moves to the next row, and returns whether there is one. */
  boolean next() {
    try {
      while (records.hasNext()) {
        CsvRecord record = records.next();
        line = record.getStartingLineNumber();
        fields = record.getFields();
        if (fields.stream().anyMatch(field -> !field.isEmpty())) {
          return true;
        }
      }
      return false;
    } catch (RuntimeException wrapped) {
      Throwable cause = Throwables.getRootCause(wrapped);
      Throwables.throwIfInstanceOf(cause, IllegalArgumentException.class);
      if (cause instanceof CsvParseException) {
        throw text.errorAt(
            line + 1,
            "a quote is left open or not doubled, or the row is too long: " + cause.getMessage());
      }
      throw wrapped;
    }
  }

  List<String> fields() {
    return fields;
  }

  /** Returns the error for the current row, which it quotes. */
  IllegalArgumentException error(String problem) {
    String row = String.join(options.separator(), fields).replace('\n', ' ');
    return text.errorAt(line, problem + ", in: " + Ascii.truncate(row, 80, "..."));
  }

  @Override
  public void close() throws IOException {
    text.close();
  }

  /** Trims each field, and refuses those that the command would split in another way. */
  private final class Trimmer implements FieldModifier {
    @Override
    public String modify(long lineNumber, int index, boolean isQuoted, String field) {
      if (!options.isMultiline() && field.indexOf('\n') >= 0) {
        throw text.errorAt(
            lineNumber, "a quote is left open (say --multiline if names hold line breaks)");
      }
      String name = NameRule.trim(field);
      if (!isQuoted && name.startsWith("\"")) {
        throw text.errorAt(lineNumber, "expected only plain spaces before a quote");
      }
      if (!isQuoted && options.separator().equals(" ") && !isOneWord(field)) {
        throw text.errorAt(lineNumber, "expected exactly one plain space between two fields");
      }
      return name;
    }

    private static boolean isOneWord(String field) {
      return !field.isEmpty() && NameRule.BLANK.matchesNoneOf(field);
    }
  }
}
