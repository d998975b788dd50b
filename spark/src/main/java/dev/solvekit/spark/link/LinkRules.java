package dev.solvekit.spark.link;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * The options of {@code SparkGroups} that decide which names are joined and how groups are
 * labelled.
 *
 * @param spaces one for each column, or none if all columns are one space
 */
public record LinkRules(
    List<String> spaces,
    Optional<Threshold> threshold,
    Set<String> ignored,
    OptionalInt maxDegree,
    Optional<Dataset<Row>> earlier,
    boolean keepsLabels) {
  /** Every record joins all its names. */
  public static final LinkRules PLAIN = new LinkRules(
      List.of(), Optional.empty(), Set.of(), OptionalInt.empty(), Optional.empty(), false);

  /** A record joins its names only if it has at least this in a column. */
  public record Threshold(String column, double minScore) {}

  public LinkRules withSpaces(List<String> spaces) {
    return new LinkRules(spaces, threshold, ignored, maxDegree, earlier, keepsLabels);
  }

  public LinkRules withThreshold(Threshold threshold) {
    return new LinkRules(spaces, Optional.of(threshold), ignored, maxDegree, earlier, keepsLabels);
  }

  public LinkRules withIgnored(Set<String> ignored) {
    return new LinkRules(spaces, threshold, ignored, maxDegree, earlier, keepsLabels);
  }

  public LinkRules maxDegree(int degree) {
    return new LinkRules(spaces, threshold, ignored, OptionalInt.of(degree), earlier, keepsLabels);
  }

  public LinkRules withEarlier(Dataset<Row> earlier) {
    return new LinkRules(spaces, threshold, ignored, maxDegree, Optional.of(earlier), keepsLabels);
  }

  public LinkRules keepingLabels() {
    return new LinkRules(spaces, threshold, ignored, maxDegree, earlier, true);
  }

  boolean needsStandIns() {
    return earlier.isPresent() && (!ignored.isEmpty() || maxDegree.isPresent());
  }

  boolean hasLabelsToKeep() {
    return keepsLabels && earlier.isPresent();
  }
}
