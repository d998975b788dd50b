package dev.solvekit.cli.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.cli.groups.ReadingOptions.Reading;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.core.InputFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens a file of pairs: sees what kind of file it is, and finds its layout. */
final class PairFile {
  private static final String EXCEL_HINT = "sep=";

  private PairFile() {}

  /**
   * Returns a reader for {@code input}, which was opened as UTF-8. {@code notes} hears what the
   * user should know.
   */
  static PairReader open(InputFile input, Reading options, Consumer<String> notes)
      throws IOException {
    TextWindow window = new TextWindow(decoded(input, options.encoding()));
    String firstLine = peekFilledLine(window);
    if (GroupWriter.SPREADSHEET_COLUMNS.stream().allMatch(firstLine::contains)) {
      throw InputFormatException.at(
          window.line(),
          1,
          "this was written with --for-spreadsheet, which changes names; expected the output of a"
              + " run without it");
    }
    if (firstLine.equals(GroupWriter.HEADER)) {
      Layout layout = Layout.of(
          Sample.of(window, Separator.COMMA),
          Headings.Mode.PRESENT,
          new Columns(List.of("name", "group")));
      return new PairReader(window, layout, options.names().forOwnOutput(), notes, true);
    }
    while (window.line() <= options.skippedLines() && window.skipLine()) {}
    Layout layout = Layout.of(sample(window, options), options.header(), options.columns());
    describe(layout.headings(), options, notes);
    return new PairReader(window, layout, options.names(), notes, false);
  }

  /** This command's own output is UTF-8 whatever {@code --encoding} says of the other files. */
  private static InputFile decoded(InputFile input, Charset encoding) throws IOException {
    if (encoding.equals(UTF_8) || input.hasByteOrderMark()) {
      return input;
    }
    byte[] head = input.utf8().readNBytes(GroupWriter.SPREADSHEET_HEADER.length());
    String firstLine = new String(head, UTF_8).lines().findFirst().orElse("");
    boolean isOurs =
        firstLine.equals(GroupWriter.HEADER) || firstLine.equals(GroupWriter.SPREADSHEET_HEADER);
    return InputFile.open(
        input.name(),
        new SequenceInputStream(new ByteArrayInputStream(head), input.utf8()),
        isOurs ? UTF_8 : encoding);
  }

  /** Moves to the first line that is not blank and returns it trimmed; empty if there is none. */
  private static String peekFilledLine(TextWindow window) throws IOException {
    for (String line; (line = window.peekLine()) != null; window.skipLine()) {
      if (!Field.BLANK.matchesAllOf(line)) {
        return Field.BLANK.trimFrom(line);
      }
    }
    return "";
  }

  private static Sample sample(TextWindow window, Reading options) throws IOException {
    Separator hinted = takeExcelHint(window);
    Separator stated = options.separator() == null ? hinted : options.separator();
    Columns columns = options.columns() == null ? Columns.FIRST_TWO : options.columns();
    return stated == null ? SeparatorChoice.detect(window, columns) : Sample.of(window, stated);
  }

  /** Programs that write for Excel may put a line such as {@code sep=;} first. */
  private static @Nullable Separator takeExcelHint(TextWindow window) throws IOException {
    String line = window.peekLine();
    if (line == null || !line.matches(EXCEL_HINT + "[,;|\t]")) {
      return null;
    }
    window.skipLine();
    return new Separator(line.charAt(EXCEL_HINT.length()));
  }

  private static void describe(List<Sample.Row> headings, Reading options, Consumer<String> notes) {
    boolean isStated = options.header() == Headings.Mode.PRESENT
        || (options.columns() != null && options.columns().hasNames());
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
