package dev.solvekit.spark.contraction;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.min;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.types.DataTypes.BinaryType;
import static org.apache.spark.sql.types.DataTypes.LongType;

import dev.solvekit.spark.files.Scratch;
import dev.solvekit.unionfind.StringDisjointSets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;

/**
 * Connected components by randomized contraction (Bögeholz, Brand and Todor, "In-database connected
 * component analysis", ICDE 2020), with a local union-find before each round. Rounds shrink the
 * pairs until one task can finish them; then the rounds are undone in turn, and each name takes the
 * group of its representative.
 *
 * <p>It takes O(log n) rounds on average. Two names are connected before a round exactly if their
 * representatives are equal or connected after it.
 *
 * <p>Names stand for themselves throughout, as bytes. There are no generated ids, and each step
 * reads only saved files, so a task that is tried again links the same names.
 */
public final class Contraction {
  private static final StructType GROUPS =
      new StructType().add("name", BinaryType).add("group", BinaryType).add("size", LongType);

  private final Scratch scratch;
  private final long taskMemory;

  /**
   * For each round, the last on top: {@code name, target}, where the target represents the name.
   */
  private final Deque<Dataset<Row>> representatives = new ArrayDeque<>();

  private int rounds;

  public Contraction(Scratch scratch, long taskMemory) {
    this.scratch = scratch;
    this.taskMemory = taskMemory;
  }

  public int rounds() {
    return rounds;
  }

  /** Returns {@code name, group, size} for rows of two names. The last step is left lazy. */
  public Dataset<Row> groupsOf(Dataset<Row> pairs) {
    Stars stars = Stars.of(pairs, rounds, taskMemory, scratch);
    while (stars.bytes() > taskMemory) {
      Stars fewer = round(stars.rows());
      scratch.drop(stars.blocks());
      stars = fewer;
    }
    Dataset<Row> groups = inOneTask(stars.blocks());
    return rounds == 0 ? groups : labelled(undoRounds(groups));
  }

  private Stars round(Dataset<Row> stars) {
    Dataset<Row> chosen = scratch.save(stars
        .groupBy("name")
        .agg(min(struct("rank", "centre")).getField("centre").as("target")));
    representatives.push(chosen);
    Dataset<Row> links = stars.select("name", "centre").where(col("name").notEqual(col("centre")));
    // A group that shrinks to one name has no pair left, and so leaves the rounds.
    Dataset<Row> pairs = replace(replace(links, "name", chosen), "centre", chosen)
        .where(col("name").notEqual(col("centre")));
    return Stars.of(pairs, ++rounds, taskMemory, scratch);
  }

  private static Dataset<Row> inOneTask(Dataset<Row> blocks) {
    MapPartitionsFunction<Row, Row> finish = Contraction::groupRows;
    return blocks.coalesce(1).mapPartitions(finish, Encoders.row(GROUPS));
  }

  private static Iterator<Row> groupRows(Iterator<Row> blocks) {
    StringDisjointSets sets = Chunks.ofBlocks(blocks);
    return IntStream.range(0, sets.elementCount())
        .mapToObj(index -> RowFactory.create(
            sets.utf8At(index), sets.utf8At(sets.labelIndexAt(index)), (long) sets.sizeAt(index)))
        .iterator();
  }

  /** Returns {@code name, target} for every name, with one target, some member, for each group. */
  private Dataset<Row> undoRounds(Dataset<Row> lastGroups) {
    Dataset<Row> roots =
        scratch.save(lastGroups.select(col("name"), col("group").as("target")));
    while (!representatives.isEmpty()) {
      Dataset<Row> chosen = representatives.pop();
      Dataset<Row> earlier = scratch.save(replace(chosen, "target", roots));
      scratch.drop(chosen);
      scratch.drop(roots);
      roots = earlier;
    }
    return roots;
  }

  /**
   * The labels are saved because Spark splits a giant group's key only in a join of plain inputs.
   */
  private Dataset<Row> labelled(Dataset<Row> roots) {
    Dataset<Row> labels = scratch.save(
        roots.groupBy("target").agg(min("name").as("group"), count(lit(1)).as("size")));
    return roots.join(unbroadcast(labels), "target").select("name", "group", "size");
  }

  /** Replaces each value in a column by its target in {@code mapping}, if it has one. */
  private static Dataset<Row> replace(Dataset<Row> rows, String column, Dataset<Row> mapping) {
    Dataset<Row> lookup =
        unbroadcast(mapping.select(col("name").as("old"), col("target").as("new")));
    return rows.join(lookup, col(column).equalTo(col("old")), "left")
        .withColumn(column, coalesce(col("new"), col(column)))
        .drop("old", "new");
  }

  /** A broadcast would pass through the driver; a merge join spills, and splits a skewed key. */
  private static Dataset<Row> unbroadcast(Dataset<Row> rows) {
    return rows.hint("merge");
  }
}
