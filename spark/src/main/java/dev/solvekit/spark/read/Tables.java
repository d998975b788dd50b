package dev.solvekit.spark.read;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.concat;
import static org.apache.spark.sql.functions.length;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.when;

import dev.solvekit.spark.link.ColumnTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** What the files hold: one table of records, and one of earlier output. */
public final class Tables {
  /** The records' column of scores, if there is one. */
  public static final String SCORE = "score";

  static final List<String> OUTPUT_COLUMNS = List.of("name", "group", "size");

  final SparkSession spark;
  final DoubtfulNames doubts;
  private final Columns columns;
  private final NameRule rule;
  private final List<Dataset<Row>> records = new ArrayList<>();
  private final List<Dataset<Row>> earlier = new ArrayList<>();

  Tables(SparkSession spark, Columns columns, NameRule rule) {
    this.spark = spark;
    this.columns = columns;
    this.rule = rule;
    doubts = new DoubtfulNames(spark.sparkContext());
  }

  /** Returns the records' columns with names. */
  public List<String> nameColumns() {
    return IntStream.range(0, columns.names().size())
        .mapToObj(i -> "column" + i)
        .toList();
  }

  /** Returns the id space of each of those. */
  public List<String> spaces() {
    return columns.names().stream().map(NameColumn::space).toList();
  }

  /** Returns the records of all files, with the prefixes before their names. */
  public Dataset<Row> records() {
    List<String> all = new ArrayList<>(nameColumns());
    if (columns.score() != null) {
      all.add(SCORE);
    }
    Dataset<Row> table = ColumnTypes.union(records.isEmpty() ? List.of(noRecords()) : records, all);
    for (int i = 0; i < columns.names().size(); i++) {
      String prefix = columns.names().get(i).prefix();
      Column text = col(all.get(i)).cast("string");
      if (!prefix.isEmpty()) {
        table = table.withColumn(all.get(i), when(length(text).gt(0), concat(lit(prefix), text)));
      }
    }
    return table;
  }

  /** Returns no rows, in columns that leave the earlier output's type as it is. */
  private Dataset<Row> noRecords() {
    return earlier()
        .orElseThrow()
        .limit(0)
        .select(IntStream.range(0, columns.choices().size())
            .mapToObj(i -> col(i < columns.names().size() ? "name" : "size"))
            .toArray(Column[]::new));
  }

  /** Returns {@code name, group, size} from all files of earlier output, if there are any. */
  public Optional<Dataset<Row>> earlier() {
    return earlier.isEmpty()
        ? Optional.empty()
        : Optional.of(ColumnTypes.union(earlier, OUTPUT_COLUMNS));
  }

  /**
   * Returns the names that an option's values stand for: each as printed, or without its prefix.
   */
  public Set<String> namesTyped(String option, List<String> values) {
    Set<String> names = new TreeSet<>(rule.forEarlierOutput(columns).typed(option, values));
    for (String value : rule.typed(option, values)) {
      columns.names().forEach(column -> names.add(column.prefix() + value));
    }
    return names;
  }

  /** Returns what the user should know of the names, once the tables have been read. */
  public List<String> warnings() {
    return doubts.warnings();
  }

  /** Adds a table of the chosen columns, in their order. */
  void add(Dataset<Row> table, boolean isEarlierOutput) {
    (isEarlierOutput ? earlier : records).add(table);
  }

  boolean isEmpty() {
    return records.isEmpty() && earlier.isEmpty();
  }
}
