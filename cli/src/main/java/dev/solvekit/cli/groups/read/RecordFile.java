package dev.solvekit.cli.groups.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.cli.groups.read.ReadingOptions.Reading;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.core.InputFormatException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens a file: sees what kind of file it is, and finds its layout. */
final class RecordFile {
  private static final String EXCEL_HINT = "sep=";

  private RecordFile() {}

  /**
   * Returns a reader for {@code input}, which was opened as UTF-8. {@code notes} hears what the
   * user should know.
   */
  static RecordReader open(InputFile input, Reading options, Doubts doubts, Consumer<String> notes)
      throws IOException {
    Lines lines = new Lines(decoded(input, options.encoding()));
    String firstLine = peekFilledLine(lines);
    if (OwnOutput.SPREADSHEET_COLUMNS.stream().allMatch(firstLine::contains)) {
      throw InputFormatException.at(
          lines.number(),
          1,
          "this was written with --for-spreadsheet, which changes names; expected the output of a"
              + " run without it");
    }
    if (firstLine.equals(OwnOutput.HEADER)) {
      TableLayout layout = TableLayout.of(
          Sample.of(lines, Separator.COMMA), HeaderDetector.Mode.PRESENT, OwnOutput.COLUMNS);
      return new RecordReader(lines, layout, options.names(), doubts, true);
    }
    while (lines.number() <= options.skippedLines() && lines.skip()) {}
    TableLayout layout = layoutOf(lines, options);
    describe(layout.headings(), options, notes);
    return new RecordReader(lines, layout, options.names(), doubts, false);
  }

  /** This command's own output is UTF-8 whatever {@code --encoding} says of the other files. */
  private static InputFile decoded(InputFile input, Charset encoding) throws IOException {
    if (encoding.equals(UTF_8)) {
      return input;
    }
    String head = input.peekBytes(OwnOutput.SPREADSHEET_HEADER.length());
    String firstLine = head.lines().findFirst().orElse("");
    boolean isOurs =
        firstLine.equals(OwnOutput.HEADER) || firstLine.equals(OwnOutput.SPREADSHEET_HEADER);
    return isOurs ? input : input.decodedAs(encoding);
  }

  /** Moves to the first line that is not blank and returns it trimmed; empty if there is none. */
  private static String peekFilledLine(Lines lines) {
    for (String line; (line = lines.peek()) != null; lines.skip()) {
      if (!FieldView.BLANK.matchesAllOf(line)) {
        return FieldView.BLANK.trimFrom(line);
      }
    }
    return "";
  }

  private static TableLayout layoutOf(Lines lines, Reading options) {
    Separator hinted = takeExcelHint(lines);
    Separator stated = options.separator() == null ? hinted : options.separator();
    Columns columns = options.columns();
    String firstLine = peekFilledLine(lines);
    Sample sample;
    TableLayout layout;
    try {
      sample = stated == null ? SeparatorDetector.detect(lines, columns) : Sample.of(lines, stated);
      layout = TableLayout.of(sample, options.header(), columns);
    } catch (InputFormatException fault) {
      throw Comments.blame(lines, fault);
    }
    if (Comments.isPlainly(firstLine)) {
      Comments.insistOnNone(lines, sample, layout, options.header());
    }
    return layout;
  }

  /** Programs that write for Excel may put a line such as {@code sep=;} first. */
  private static @Nullable Separator takeExcelHint(Lines lines) {
    String line = lines.peek();
    if (line == null || !line.matches(EXCEL_HINT + "[,;|\t]")) {
      return null;
    }
    lines.skip();
    return new Separator(line.charAt(EXCEL_HINT.length()));
  }

  private static void describe(List<Sample.Row> headings, Reading options, Consumer<String> notes) {
    boolean isStated =
        options.header() == HeaderDetector.Mode.PRESENT || options.columns().hasNames();
    for (int i = 0; i < headings.size(); i++) {
      String row = "line " + headings.get(i).line() + " (" + headings.get(i).quoted() + ")";
      if (i < headings.size() - 1) {
        notes.accept(row + " is taken for a title");
      } else if (!isStated) {
        notes.accept(row + " is taken for a header; --no-header makes it a pair");
      }
    }
  }
}
