package dev.solvekit.spark.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** What the files hold: a table for each kind of file among them. */
public final class Tables {
  static final List<String> OUTPUT_COLUMNS = List.of("name", "group", "size");

  final SparkSession spark;
  final DoubtfulNames doubts;
  private final List<Dataset<Row>> records = new ArrayList<>();
  private final List<Dataset<Row>> earlier = new ArrayList<>();

  Tables(SparkSession spark) {
    this.spark = spark;
    doubts = new DoubtfulNames(spark.sparkContext());
  }

  /** Returns the tables of records. Each has the chosen columns, in the order of their choice. */
  public List<Dataset<Row>> records() {
    return Collections.unmodifiableList(records);
  }

  /** Returns the tables of earlier output. Each has the columns of names and of their groups. */
  public List<Dataset<Row>> earlier() {
    return Collections.unmodifiableList(earlier);
  }

  /** Returns what the user should know of the names, once the tables have been read. */
  public List<String> warnings() {
    return doubts.warnings();
  }

  void add(Dataset<Row> table, boolean isEarlierOutput) {
    (isEarlierOutput ? earlier : records).add(table);
  }

  boolean isEmpty() {
    return records.isEmpty() && earlier.isEmpty();
  }
}
