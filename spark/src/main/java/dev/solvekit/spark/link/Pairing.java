package dev.solvekit.spark.link;

import static dev.solvekit.spark.link.RecordTable.JOINS;
import static dev.solvekit.spark.link.RecordTable.isEarlier;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.when;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Finds the degrees of the names in a table of records, and the pairs that link as it does. */
final class Pairing {
  private final RecordTable table;
  private final Object[] ignored;

  Pairing(RecordTable table, Set<String> ignored) {
    this.table = table;
    this.ignored = ignored.stream().map(name -> name.getBytes(UTF_8)).toArray();
  }

  /**
   * Returns {@code hub, degree} for each name over the cap. A record of k names shuffles k² rows.
   */
  Dataset<Row> hubs(int maxDegree) {
    Column names = array(table.names().stream()
        .map(name -> when(not(isIgnored(name)), name))
        .toArray(Column[]::new));
    return table
        .rows()
        .where(col(JOINS).and(not(isEarlier())))
        .select(names.as("names"))
        .select(explode(col("names")).as("hub"), col("names"))
        .select(col("hub"), explode(col("names")).as("other"))
        .where(col("hub").notEqual(col("other")))
        .distinct()
        .groupBy("hub")
        .count()
        .toDF("hub", "degree")
        .where(col("degree").gt(maxDegree));
  }

  /**
   * Returns rows of two names. Each name that may link is paired with its record's <i>anchor</i>,
   * the first such name. Any other is paired with itself, so that it still counts.
   */
  Dataset<Row> pairs(Optional<Dataset<Row>> hubs) {
    List<Column> names = table.names();
    Dataset<Row> rows = table.rows();
    List<Column> linking = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      Column mayLink = col(JOINS).and(not(isIgnored(names.get(i))));
      if (hubs.isPresent()) {
        Column hub = col("hub" + i);
        rows = rows.join(
            hubs.get().select(col("hub").as("hub" + i)), names.get(i).equalTo(hub), "left");
        mayLink = mayLink.and(hub.isNull());
      }
      linking.add(when(mayLink, names.get(i)));
    }
    // Without stand-ins, no earlier label is barred.
    Column standIn = when(
        isEarlier().and(linking.get(1).isNull()), table.spaces().standInFor(table.earlierLabel()));
    Column firstOfRest = coalesce(linking.subList(1, names.size()).toArray(Column[]::new));
    Column anchor = coalesce(standIn, linking.get(0), firstOfRest);
    Column[] pairs = new Column[names.size()];
    for (int i = 0; i < pairs.length; i++) {
      // The first name needs no pair of its own if it is the anchor of another.
      Column name = i > 0
          ? names.get(i)
          : when(linking.get(0).isNull().or(firstOfRest.isNull()), names.get(0));
      Column partner = when(linking.get(i).isNotNull(), anchor).otherwise(name);
      pairs[i] = struct(partner.as("first"), name.as("second"));
    }
    return rows.select(explode(array(pairs)).as("pair"))
        .select("pair.first", "pair.second")
        .where(col("second").isNotNull());
  }

  private Column isIgnored(Column name) {
    return ignored.length == 0 ? lit(false) : table.spaces().untagged(name).isin(ignored);
  }
}
