package dev.solvekit.spark.read;

import static org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils.DEFAULT_PARTITION_NAME;
import static org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils.unescapePathName;

import dev.solvekit.spark.files.InputFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Where a CSV file's names are. As in Spark, each partition folder adds a column after the file's.
 *
 * @param firstRow the header, or else the row that sets the width
 * @param partitionValues the fields that the partition folders add to each row
 * @param indexes the chosen columns
 */
record CsvLayout(
    InputFile file,
    boolean isEarlierOutput,
    CsvOptions options,
    List<String> firstRow,
    List<String> partitionValues,
    List<Integer> indexes)
    implements Serializable {
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  /**
   * Reads the head of a file, and returns its layout if it has a row. Unless it
   * {@code mayBeRecords}, it must be an earlier output.
   */
  static Optional<CsvLayout> of(
      InputFile file, CsvOptions stated, boolean mayBeRecords, Configuration hadoop)
      throws IOException {
    String firstLine = firstLine(file, hadoop);
    if (firstLine.contains("spreadsheet_name") && firstLine.contains("spreadsheet_group")) {
      throw file.error("this was written with --for-spreadsheet, which changes names");
    }
    boolean isEarlierOutput = firstLine.equals(String.join(",", Tables.OUTPUT_COLUMNS));
    if (!isEarlierOutput && !mayBeRecords) {
      throw file.error("expected Parquet or an earlier output, found other CSV");
    }
    CsvOptions options = isEarlierOutput ? stated.forEarlierOutput() : stated;
    try (CsvRows rows = new CsvRows(new SplitText(file, 0, file.length(), hadoop), options)) {
      if (!rows.next()) {
        return Optional.empty();
      }
      refuseTitle(rows, options);
      List<String> first = List.copyOf(rows.fields());
      List<String> columns = new ArrayList<>(options.hasHeader() ? first : sparksNames(first));
      List<String> values = new ArrayList<>();
      for (String folder : isEarlierOutput ? List.<String>of() : file.partitions()) {
        int equals = folder.indexOf('=');
        String value = unescapePathName(folder.substring(equals + 1));
        columns.add(unescapePathName(folder.substring(0, equals)));
        values.add(value.equals(DEFAULT_PARTITION_NAME()) ? "" : NameRule.trim(value));
      }
      List<Integer> indexes = options.columns().indexesIn(columns, file);
      return Optional.of(new CsvLayout(file, isEarlierOutput, options, first, values, indexes));
    }
  }

  private static String firstLine(InputFile file, Configuration hadoop) throws IOException {
    try (BufferedReader text = new BufferedReader(new SplitText(file, 0, file.length(), hadoop))) {
      return text.lines()
          .map(NameRule::trim)
          .filter(line -> !line.isEmpty())
          .findFirst()
          .orElse("");
    }
  }

  /** A title that was taken for the header would make names of the true header below it. */
  private static void refuseTitle(CsvRows rows, CsvOptions options) {
    List<String> row = rows.fields();
    boolean isLoneCell =
        row.size() > 1 && row.stream().filter(cell -> !cell.isEmpty()).count() == 1;
    // Between spaces, any comment may have the width of the rows.
    boolean isComment = options.separator().equals(" ") && row.get(0).matches("#+|%|//+|%%.*");
    if (row.get(0).startsWith("sep=")
        || (options.hasHeader() && !options.columns().needHeader() && (isLoneCell || isComment))) {
      throw rows.error("this row may be a title or a comment; remove it, or name the --columns");
    }
  }

  private static List<String> sparksNames(List<String> row) {
    return IntStream.range(0, row.size()).mapToObj(index -> "_c" + index).toList();
  }

  /** Returns the chosen fields of the current row, with null for each missing value. */
  @Nullable
  Object[] read(CsvRows rows, DoubtfulNames doubts) {
    List<String> fields = rows.fields();
    if (fields.size() != firstRow.size()) {
      throw rows.error("expected " + firstRow.size() + " fields, found " + fields.size());
    }
    if (isEarlierOutput && !DIGITS.matcher(fields.get(2)).matches()) {
      throw rows.error("expected the size of a group");
    }
    if (options.hasHeader() && fields.equals(firstRow)) {
      throw rows.error("this row may be the header again or a pair; give joined files one by one");
    }
    @Nullable Object[] chosen = new Object[indexes.size()];
    for (int i = 0; i < chosen.length; i++) {
      int index = indexes.get(i);
      String field =
          index < fields.size() ? fields.get(index) : partitionValues.get(index - fields.size());
      String spelled = options.names().spelling(field);
      boolean isName = i < options.columns().names().size();
      chosen[i] = isName ? nameOf(spelled, rows, doubts) : scoreOf(spelled, rows);
    }
    return chosen;
  }

  private @Nullable String nameOf(String field, CsvRows rows, DoubtfulNames doubts) {
    if (options.names().isMissing(field)) {
      return null;
    }
    if (options.names().isSuspect(field)) {
      throw rows.error(
          "'" + field + "' may be a missing value or a name; say which with --null or --no-nulls");
    }
    doubts.check(field, options.names());
    return field;
  }

  private @Nullable Double scoreOf(String field, CsvRows rows) {
    if (options.names().isMissing(field)) {
      return null;
    }
    if (DECIMAL.matcher(field).matches()) {
      return Double.valueOf(field);
    }
    if (field.matches("(?i)[-+]?inf(inity)?")) {
      return field.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    throw rows.error("expected a score such as 0.9, or a value of --null, found '" + field + "'");
  }
}
