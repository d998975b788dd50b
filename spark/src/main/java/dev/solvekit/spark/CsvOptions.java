package dev.solvekit.spark;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.input_file_name;
import static org.apache.spark.sql.functions.udf;

import com.google.common.base.Ascii;
import com.google.common.base.Utf8;
import com.google.common.primitives.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * How the job reads CSV. Names mean what they mean to the command {@code solvekit groups}, but
 * nothing is detected, and what Spark would forgive is refused.
 */
final class CsvOptions {
  private static final int MAX_FIELD_CHARS = 16 << 20;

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

  @Option(
      names = "--null",
      paramLabel = "TOKEN",
      description = "CSV: read TOKEN, such as NULL, as an empty field. May be repeated.")
  private List<String> nulls = new ArrayList<>();

  @Option(names = "--no-nulls", description = "CSV: read NULL, \\N, N/A and #N/A as names.")
  private boolean noNulls;

  Dataset<Row> read(SparkSession spark, String[] paths) {
    checkArgument(header != noHeader, "CSV input needs either --header or --no-header");
    refuseBadLines(spark, paths);
    // Pruning would hide a row that has a field too many.
    spark.conf().set("spark.sql.csv.parser.columnPruning.enabled", false);
    return spark
        .read()
        .option("sep", separatorMark())
        .option("header", header)
        .option("enforceSchema", false)
        .option("escape", "\"")
        .option("multiLine", multiline)
        .option("ignoreLeadingWhiteSpace", true)
        .option("ignoreTrailingWhiteSpace", true)
        .option("unescapedQuoteHandling", "RAISE_ERROR")
        .option("maxCharsPerColumn", MAX_FIELD_CHARS)
        .option("mode", "FAILFAST")
        .csv(paths);
  }

  private String separatorMark() {
    return switch (separator) {
      case "comma" -> ",";
      case "tab" -> "\t";
      case "semicolon" -> ";";
      default -> separator;
    };
  }

  /** Spark reads all bad bytes as one character, and closes an open quote without a word. */
  private void refuseBadLines(SparkSession spark, String[] paths) {
    Dataset<Row> lines = spark
        .read()
        .text(paths)
        .select(
            col("value").cast(DataTypes.BinaryType).as("line"),
            input_file_name().as("file"));
    FilterFunction<Row> isSuspect = line -> !isText(line.getAs(0)) || hasOddQuotes(line.getAs(0));
    Dataset<Row> suspects = lines.filter(isSuspect);
    if (multiline) {
      for (Row file : suspects.groupBy("file").count().where("count % 2 = 1").takeAsList(1)) {
        throw new IllegalArgumentException(
            file.getString(0) + ": a quote is left open, or some text is not UTF-8");
      }
      FilterFunction<Row> isNoText = line -> !isText(line.getAs(0));
      suspects = lines.filter(isNoText);
    }
    for (Row line : suspects.takeAsList(1)) {
      byte[] bytes = line.getAs(0);
      String problem = isText(bytes)
          ? "a quote is left open (say --multiline if names hold line breaks)"
          : "expected UTF-8 text, found bytes of another encoding";
      String excerpt = Ascii.truncate(new String(bytes, UTF_8), 80, "...");
      throw new IllegalArgumentException(line.getString(1) + ": " + problem + " in: " + excerpt);
    }
  }

  private static boolean isText(byte[] line) {
    return Utf8.isWellFormed(line) && !Bytes.contains(line, (byte) 0);
  }

  private static boolean hasOddQuotes(byte[] line) {
    boolean isOdd = false;
    for (byte b : line) {
      isOdd ^= b == '"';
    }
    return isOdd;
  }

  /** Returns the name in {@code field}: trimmed, and null if it is declared missing. */
  Column nameIn(Column field) {
    UDF1<@Nullable String, @Nullable String> rule = new NameRule(Set.copyOf(nulls), noNulls)::apply;
    // Spark may copy a deterministic function into every expression that uses its result.
    return udf(rule, DataTypes.StringType).asNondeterministic().apply(field);
  }
}
