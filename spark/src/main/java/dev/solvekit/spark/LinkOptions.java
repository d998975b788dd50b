package dev.solvekit.spark;

import static com.google.common.base.Preconditions.checkArgument;
import static org.apache.spark.sql.functions.col;

import com.google.common.primitives.Ints;
import dev.solvekit.spark.read.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for the job's options that say which names are joined, and how groups are labelled. */
final class LinkOptions {
  private static final int MAX_HUBS_LISTED = 1000;

  @Option(
      names = "--min-score",
      paramLabel = "X",
      description = "A row that has less in the --score column joins nothing.")
  private @Nullable Double minScore;

  @Option(
      names = "--ignore",
      paramLabel = "NAME",
      description = "NAME joins nothing, and stands alone. May be repeated.")
  private List<String> ignored = new ArrayList<>();

  @Option(
      names = "--max-degree",
      paramLabel = "N",
      description = "Ignore each name that stands in rows with more than N different others.")
  private @Nullable Long maxDegree;

  @Option(
      names = "--keep-labels",
      description = "A group keeps its label from the earlier output among the inputs.")
  private boolean keepsLabels;

  void check(boolean hasScores, boolean writesChanges) {
    checkArgument(hasScores == (minScore != null), "--score and --min-score need each other");
    checkArgument(keepsLabels || !writesChanges, "--changes needs --keep-labels");
    checkArgument(
        maxDegree == null || maxDegree >= 0, "--max-degree must be 0 or more, not %s", maxDegree);
  }

  SparkGroups appliedTo(SparkGroups plain, Tables tables) {
    SparkGroups job =
        plain.spaces(tables.spaces()).ignoring(tables.namesTyped("--ignore", ignored));
    if (minScore != null) {
      job = job.minScore(Tables.SCORE, minScore);
    }
    if (maxDegree != null) {
      job = job.maxDegree(Ints.saturatedCast(maxDegree));
    }
    return keepsLabels ? job.keepingLabels() : job;
  }

  /** Tells the user what these options did, where the output does not show it. */
  void report(SparkGroups.Result groups, Tables tables, Consumer<String> notes) {
    if (maxDegree != null) {
      listHubs(groups.hubs(), notes);
    }
    if (keepsLabels && tables.earlier().isEmpty()) {
      notes.accept("warning: --keep-labels found no earlier output; all labels are new");
    }
  }

  private static void listHubs(Dataset<Row> hubs, Consumer<String> notes) {
    List<Row> highest = hubs.orderBy(col("degree").desc(), col("space"), col("name"))
        .takeAsList(MAX_HUBS_LISTED + 1);
    for (Row hub : highest.subList(0, Math.min(highest.size(), MAX_HUBS_LISTED))) {
      String space = hub.getString(0).isEmpty() ? "" : " in " + hub.getString(0);
      notes.accept("'" + hub.getString(1).replace('\n', ' ') + "'" + space + " has degree "
          + hub.getLong(2) + ", over --max-degree, and joins nothing");
    }
    if (highest.size() > MAX_HUBS_LISTED) {
      notes.accept(hubs.count() + " names in all are over --max-degree");
    }
  }
}
