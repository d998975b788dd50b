package dev.solvekit.spark.read;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.solvekit.spark.files.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The mixin for the options that say how the job's files are read. */
public final class ReadingOptions {
  @Option(names = "--from", required = true, paramLabel = "FORMAT", description = "csv or parquet.")
  private Format from = Format.CSV;

  @Mixin
  private ColumnOptions columns = new ColumnOptions();

  @Option(
      names = "--null",
      paramLabel = "TOKEN",
      description = "Read TOKEN, such as NULL, as an empty field. May be repeated.")
  private List<String> nulls = new ArrayList<>();

  @Option(names = "--no-nulls", description = "CSV: read NULL, \\N, N/A and #N/A as names.")
  private boolean noNulls;

  @Option(names = "--integers", description = "CSV: read 12.0 as 12.")
  private boolean integers;

  @Option(names = "--header", description = "CSV: each file's first row names the columns.")
  private boolean header;

  @Option(names = "--no-header", description = "CSV: each file's first row is a pair.")
  private boolean noHeader;

  @Option(
      names = "--separator",
      paramLabel = "SEP",
      description = "CSV: comma (the default), tab, semicolon, or a mark such as '|'.")
  private String separator = ",";

  @Option(
      names = "--multiline",
      description = "CSV: quoted names may hold line breaks. A file is then read by one task.")
  private boolean multiline;

  public Format format() {
    return from;
  }

  public boolean hasScores() {
    return columns.hasScores();
  }

  /** Looks at the head of each file, and returns their tables. The rows are read later. */
  public Tables read(SparkSession spark, List<InputFile> files) {
    checkArgument(
        from != Format.CSV || header != noHeader, "CSV input needs either --header or --no-header");
    checkArgument(from == Format.CSV || !integers, "--integers is only for CSV input");
    Columns chosen = columns.columns();
    NameRule names = new NameRule(Set.of(), noNulls, integers, List.of()).withNulls(nulls);
    Tables tables = new Tables(spark, chosen, names);
    CsvOptions csv = new CsvOptions(separatorMark(), multiline, header, chosen, names);
    CsvInput.read(csv, filesIn(Format.CSV, files), from == Format.CSV, tables);
    new ParquetInput(chosen, names, tables)
        .read(filesIn(Format.PARQUET, files), from == Format.PARQUET);
    checkArgument(!tables.isEmpty(), "found no rows to read");
    return tables;
  }

  private List<InputFile> filesIn(Format format, List<InputFile> files) {
    return files.stream().filter(file -> formatOf(file) == format).toList();
  }

  /** An earlier output may be in the other format, and then has the ending that Spark gave it. */
  private Format formatOf(InputFile file) {
    String name = file.path().getName();
    return name.endsWith(".parquet") ? Format.PARQUET : name.endsWith(".csv") ? Format.CSV : from;
  }

  private String separatorMark() {
    String mark = switch (Ascii.toLowerCase(separator)) {
      case "comma" -> ",";
      case "tab" -> "\t";
      case "semicolon" -> ";";
      case "space", "spaces" -> " ";
      case "\\" -> separator;
      default -> separator.translateEscapes();
    };
    checkArgument(
        mark.matches("[^\"\r\n]+"),
        "--separator must be a mark with no quote or line break, not '%s'",
        separator);
    return mark;
  }
}
