package dev.solvekit.spark.link;

import static dev.solvekit.spark.link.RecordTable.EARLIER_SIZE;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.max;
import static org.apache.spark.sql.functions.min;
import static org.apache.spark.sql.functions.negate;
import static org.apache.spark.sql.functions.struct;

import dev.solvekit.spark.files.Scratch;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * Sizes the groups by their members alone, and labels each by its best member: the earlier label of
 * the largest earlier size, and of equals the least. A member that was no label has the size 0.
 */
final class Labels {
  /** {@code name, root, earlierSize} for each member, with one root for each group. */
  private final Dataset<Row> members;

  /** {@code root, group, size} for each group. */
  private final Dataset<Row> labels;

  /** {@code components} is {@code name, group, size} for the names of all spaces. */
  Labels(Dataset<Row> components, RecordTable table, boolean keepsLabels, Scratch scratch) {
    Dataset<Row> all = components
        .where(table.spaces().isIn(Spaces.MEMBERS, col("name")))
        .select(col("name"), col("group").as("root"));
    members = scratch.save(
        keepsLabels
            ? all.join(
                    earlierLabels(table).hint("merge"), col("name").equalTo(col("label")), "left")
                .select(
                    col("name"),
                    col("root"),
                    coalesce(col(EARLIER_SIZE), lit(0L)).as(EARLIER_SIZE))
            : all.withColumn(EARLIER_SIZE, lit(0L)));
    Column best = min(struct(negate(col(EARLIER_SIZE)), col("name"))).getField("name");
    labels =
        scratch.save(members.groupBy("root").agg(best.as("group"), count(lit(1)).as("size")));
  }

  private static Dataset<Row> earlierLabels(RecordTable table) {
    return table
        .rows()
        .where(RecordTable.isEarlier())
        .groupBy(table.earlierLabel().as("label"))
        .agg(max(EARLIER_SIZE).as(EARLIER_SIZE));
  }

  /** Returns {@code name, group, size} for each member. */
  Dataset<Row> groups() {
    return labelled(members);
  }

  /** Returns the same for each earlier label that no longer labels its group. */
  Dataset<Row> gone() {
    return labelled(members.where(col(EARLIER_SIZE).gt(0)))
        .where(col("name").notEqual(col("group")));
  }

  /** A broadcast would pass through the driver; a merge join spills, and splits a skewed key. */
  private Dataset<Row> labelled(Dataset<Row> some) {
    return some.join(labels.hint("merge"), "root").select("name", "group", "size");
  }
}
