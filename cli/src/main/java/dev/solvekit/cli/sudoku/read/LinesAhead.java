package dev.solvekit.cli.sudoku.read;

import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A file's next lines that have cells on them, without comments, labels and headers. */
final class LinesAhead {
  /** A heading such as {@code Grid 07}, or the line that tells a spreadsheet its separator. */
  private static final Pattern LABEL = Pattern.compile(
      "(?i)\\s*\"?((grid|puzzles?|quiz(zes)?|sudoku)\\s*[0-9]{0,9}:?|sep=.)\"?[\\s,;]*");

  /**
   * A .sdk file has its clues under {@code [Puzzle]}, and a player's progress in other sections.
   */
  private static final Pattern SECTION = Pattern.compile("\\s*\\[[A-Za-z ]+]\\s*");

  private final InputFile input;
  private final List<ContentLine> ahead = new ArrayList<>();
  private Optional<CsvHeader> header = Optional.empty();
  private boolean inOtherSection;

  LinesAhead(InputFile input) {
    this.input = input;
  }

  /** Reads until there is a line at {@code index} of those ahead, if the file has one. */
  boolean has(int index) {
    boolean afterGap = false;
    while (ahead.size() <= index) {
      Line line = input.nextLine();
      if (line == null) {
        return false;
      }
      int comment = header.isPresent() && !line.text().stripLeading().startsWith("#")
          ? -1
          : line.text().indexOf('#');
      String text = comment < 0 ? line.text() : line.text().substring(0, comment);
      ContentLine content = ContentLine.of(line, text, afterGap);
      if (isHeading(text, content) || inOtherSection || (text.isBlank() && content.width() == 0)) {
        afterGap = true;
      } else if (content.width() > 0
          && !(header.isPresent() && Fields.words(text).isEmpty())) {
        ahead.add(content);
      }
    }
    return true;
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
