package dev.solvekit.spark.link;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.types.DataTypes.StringType;

import dev.solvekit.spark.contraction.Contraction;
import dev.solvekit.spark.files.Scratch;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * The tables of a finished job, in the caller's types.
 *
 * @param groups {@code name, group, size}
 * @param hubs {@code space, name, degree}
 * @param goneLabels {@code old, new}
 */
public record Linking(Dataset<Row> groups, Dataset<Row> hubs, Dataset<Row> goneLabels) {
  /** Runs all steps but the last of each table. The caller's tables are read once. */
  public static Linking run(
      Dataset<Row> records,
      List<String> columns,
      LinkRules rules,
      Contraction contraction,
      Scratch scratch) {
    RecordTable table = RecordTable.of(records, columns, rules);
    if (rules.maxDegree().isPresent() || rules.hasLabelsToKeep()) {
      table = table.with(scratch.save(table.rows()));
    }
    Pairing pairing = new Pairing(table, rules.ignored());
    Optional<Dataset<Row>> hubs = rules.maxDegree().isPresent()
        ? Optional.of(scratch.save(pairing.hubs(rules.maxDegree().getAsInt())))
        : Optional.empty();
    Dataset<Row> groups = contraction.groupsOf(pairing.pairs(hubs));
    Dataset<Row> gone = groups.limit(0);
    if (!table.spaces().hasOnlyMembers() || rules.hasLabelsToKeep()) {
      Labels labels = new Labels(groups, table, rules.hasLabelsToKeep(), scratch);
      groups = labels.groups();
      gone = labels.gone();
    }
    return decoded(table, groups, hubs.orElseGet(() -> pairing.hubs(0).limit(0)), gone);
  }

  private static Linking decoded(
      RecordTable table, Dataset<Row> groups, Dataset<Row> hubs, Dataset<Row> gone) {
    Spaces spaces = table.spaces();
    return new Linking(
        groups.select(
            table.decoded("name").as("name"), table.decoded("group").as("group"), col("size")),
        hubs.select(
            spaces.spaceOf(col("hub")).as("space"),
            spaces.untagged(col("hub")).cast(StringType).as("name"),
            col("degree")),
        gone.select(table.decoded("name").as("old"), table.decoded("group").as("new")));
  }
}
