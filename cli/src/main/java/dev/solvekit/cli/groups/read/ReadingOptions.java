package dev.solvekit.cli.groups.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.cli.groups.read.ColumnOptions.NameColumn;
import dev.solvekit.cli.shell.AnyText;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Options;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The mixin for the options that say how files are to be read. */
public final class ReadingOptions {
  /** The options once they are checked; a null separator is detected. */
  record Reading(
      Charset encoding,
      long skippedLines,
      @Nullable Separator separator,
      HeaderDetector.Mode header,
      Columns columns,
      NameRules names,
      boolean isStrict) {}

  @Mixin
  private ColumnOptions columnOptions = new ColumnOptions();

  @Option(
      names = "--separator",
      paramLabel = "SEP",
      description = "comma, tab, semicolon, space (any run of them), or a mark such as '|'.")
  private @Nullable String separator;

  @Option(names = "--header", description = "The first row names the columns.")
  private boolean header;

  @Option(names = "--no-header", description = "The first row has names like the rest.")
  private boolean noHeader;

  @Option(
      names = "--skip-lines",
      paramLabel = "N",
      description = "Pass over N lines at the top of each file, such as a title.")
  private long skippedLines;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of files with no byte-order mark. Default: UTF-8.")
  private @Nullable String encoding;

  @Option(
      names = "--fold",
      description = "Ignore case and Unicode form; print names in lower case.")
  private boolean fold;

  @Option(names = "--integers", description = "Read a name such as 12.0 as 12.")
  private boolean integers;

  @Option(
      names = "--null",
      paramLabel = "TOKEN",
      preprocessor = AnyText.class,
      description = "Read TOKEN, such as NULL, as an empty field. May be repeated.")
  private List<String> nulls = new ArrayList<>();

  @Option(
      names = "--no-nulls",
      description = "Read NULL, \\N, N/A, NA, None and the like as names.")
  private boolean noNulls;

  @Option(names = "--strict", description = "Refuse what may be a name or a mishap, such as NA.")
  private boolean strict;

  Reading checked() {
    Spelling spelling = new Spelling(fold, integers);
    List<NameColumn> names = columnOptions.nameColumns(spelling);
    Columns chosen = columnOptions.with(names);
    if (noHeader && header) {
      throw CommandFailure.usage("--header and --no-header exclude each other");
    }
    if (noHeader && chosen.hasNames()) {
      throw CommandFailure.usage("with --no-header, --columns must be numbers");
    }
    return new Reading(
        charset(),
        Options.inRange("--skip-lines", skippedLines, 0, Long.MAX_VALUE),
        separator == null ? null : Separator.parse(separator),
        header
            ? HeaderDetector.Mode.PRESENT
            : noHeader ? HeaderDetector.Mode.ABSENT : HeaderDetector.Mode.DETECT,
        chosen,
        new NameRules(spelling, new NullTokens(nulls, noNulls, spelling), names),
        strict);
  }

  private Charset charset() {
    try {
      // The JDK gives the name cp949 to an IBM code page; people mean Korean Windows.
      return encoding == null
          ? UTF_8
          : Charset.forName(encoding.equalsIgnoreCase("cp949") ? "ms949" : encoding);
    } catch (IllegalArgumentException unknown) {
      throw CommandFailure.usage("--encoding must be one such as windows-1252, cp949 or UTF-16LE,"
          + " not " + Messages.quote(String.valueOf(encoding)));
    }
  }
}
