package dev.solvekit.cli.sudoku.read;

import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file's next lines that have cells on them, without comments, prose, labels and headers. */
final class LinesAhead {
  /** A heading such as {@code Grid 07}, a date, a spreadsheet's {@code sep=}, or a code fence. */
  private static final Pattern LABEL = Pattern.compile("(?i)\\s*\"?("
      + "(grid|puzzles?|quiz(zes)?|sudoku|no\\.?)\\s*[0-9]{0,9}:?|(19|20)\\d\\d-\\d\\d-\\d\\d|sep=."
      + "|```\\w*)\"?[\\s,;]*");

  /**
   * A .sdk file has its clues under {@code [Puzzle]}, and a player's progress in other sections.
   */
  private static final Pattern SECTION = Pattern.compile("\\s*\\[[A-Za-z ]+]\\s*");

  /** A {@code #} that starts or follows a short id, with as much after it as a puzzle. */
  private static final Pattern HASH_ID =
      Pattern.compile("[^#]{0,15}#\\w{1,15}\"?[\\s,;:|].*[0-9._]{16}.*");

  private final InputFile input;
  private final Variant variant;
  private final Blanks blanks;
  private final boolean hasComments;
  private final List<ContentLine> ahead = new ArrayList<>();
  private final LineNumbers prose = new LineNumbers();
  private final LineNumbers hashIds = new LineNumbers();
  private Optional<CsvHeader> header = Optional.empty();
  private boolean inOtherSection;
  private boolean afterGap;

  /** Whether the last line was a row whose blanks are symbols of a frame, such as dashes. */
  private boolean afterDashedRow;

  /** The last line, if it could be such a row too, without any clue. */
  private @Nullable Line rule;

  LinesAhead(InputFile input, Variant variant, @Nullable Character blank, boolean hasComments) {
    this.input = input;
    this.variant = variant;
    this.blanks = new Blanks(blank, variant.size(), variant.givenSymbols());
    this.hasComments = hasComments;
  }

  /** Reads until there is a line at {@code index} of those ahead, if the file has one. */
  boolean has(int index) {
    while (ahead.size() <= index) {
      Line line = input.nextLine();
      if (line == null) {
        return false;
      }
      if (Fields.isPlain(line.text()) && !line.text().isEmpty() && !inOtherSection) {
        afterDashedRow = false;
        rule = null;
        add(ContentLine.ofPlain(line, afterGap));
      } else {
        sort(line);
      }
    }
    return true;
  }

  /** Adds a line to those ahead, or passes over it. */
  private void sort(Line line) {
    String written = withoutComment(line);
    String text = blanks.toDots(written);
    Line dotted = new Line(line.number(), text + line.text().substring(text.length()));
    ContentLine content = ContentLine.of(dotted, text, afterGap);
    if (isHeading(written, content) || inOtherSection || (text.isBlank() && content.width() == 0)) {
      afterGap = true;
      afterDashedRow = false;
      rule = null;
    } else if (header.isEmpty() && Prose.is(content, variant.givenSymbols())) {
      prose.add(line.number());
      afterGap = true;
    } else if (blanks.couldBeRule(text)) {
      rule = dotted;
      doubtRuleIf(afterDashedRow);
    } else if (content.width() > 0 && !(header.isPresent() && Fields.words(text).isEmpty())) {
      afterDashedRow = content.width() <= Variant.MAX_SIZE
          && Fields.countCells(written, 0, written.length())
              < Fields.countCells(text, 0, text.length());
      doubtRuleIf(afterDashedRow);
      rule = null;
      add(ContentLine.of(dotted, text, afterGap));
    }
  }

  private void add(ContentLine content) {
    ahead.add(content);
    afterGap = false;
  }

  private void doubtRuleIf(boolean isBesideDashedRow) {
    if (rule != null && isBesideDashedRow) {
      add(ContentLine.ofRuleOrRow(rule, afterGap));
      rule = null;
    }
  }

  /** Under a header, only a whole line is a comment. */
  private String withoutComment(Line line) {
    String text = line.text();
    int comment = text.indexOf('#');
    if (!hasComments || comment < 0 || (header.isPresent() && !text.strip().startsWith("#"))) {
      return text;
    }
    if (HASH_ID.matcher(text).matches()) {
      hashIds.add(line.number());
    }
    return text.substring(0, comment);
  }

  /** Returns what the user should know of the lines that were passed over. */
  Stream<String> warnings() {
    return Stream.concat(
        prose.warning("passed over as text").stream(),
        hashIds
            .warning("passed over as comments; if '#' starts an id, say --no-comments")
            .stream());
  }

  /** Returns a line that {@link #has} found. */
  ContentLine get(int index) {
    return ahead.get(index);
  }

  void replace(int index, ContentLine line) {
    ahead.set(index, line);
  }

  ContentLine take() {
    return ahead.remove(0);
  }

  void skip(int count) {
    ahead.subList(0, count).clear();
  }

  /** Returns the header over the next line. One that was met in looking further is not over it. */
  Optional<CsvHeader> header() {
    return ahead.size() == 1 ? header : Optional.empty();
  }

  /** Takes note of a header or a section, and returns whether the line is that or a label. */
  private boolean isHeading(String text, ContentLine content) {
    if ((content.hasExtras() && content.width() >= Variant.CLASSIC_CELLS) || Fields.isPlain(text)) {
      return false;
    }
    if (SECTION.matcher(text).matches()) {
      inOtherSection = !text.strip().equalsIgnoreCase("[Puzzle]");
      return true;
    }
    if (LABEL.matcher(text).matches()) {
      return true;
    }
    Optional<CsvHeader> found = CsvHeader.in(text);
    header = found.or(() -> header);
    return found.isPresent();
  }
}
