package dev.solvekit.spark;

import static org.apache.spark.sql.functions.udf;

import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.util.LongAccumulator;

/**
 * Counts rows as they pass, which saves a pass of its own. Spark counts a task that writes files
 * once however often it is tried, so the rows must go straight to files, and only once.
 */
final class Tally {
  private final LongAccumulator rows;

  Tally(SparkSession spark) {
    rows = spark.sparkContext().longAccumulator();
  }

  /** Returns the same rows, and counts those that are {@code marked} apart from the whole. */
  Dataset<Row> watch(Dataset<Row> table, Column marked) {
    LongAccumulator rows = this.rows;
    UDF1<Boolean, Boolean> count = isMarked -> {
      rows.add(isMarked ? 1L : 0L);
      return true;
    };
    // Spark may move or copy a deterministic filter.
    return table.where(udf(count, DataTypes.BooleanType).asNondeterministic().apply(marked));
  }

  long all() {
    return rows.count();
  }

  long marked() {
    return rows.sum();
  }
}
