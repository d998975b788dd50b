package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import java.util.List;
import java.util.Set;

/**
 * Says how a {@link RecordLinker} joins records: which columns hold the same kind of id, and which
 * rows and names join nothing.
 *
 * <pre>{@code
 * RecordRules pairs = RecordRules.over("account", "account").minScore(0.9);
 * RecordRules customers = RecordRules.over("customer", "email", "phone", "phone")
 *     .ignoring("phone", List.of("000"))
 *     .maxDegree(50);
 * }</pre>
 *
 * <p>Immutable.
 */
public final class RecordRules {
  private static final int NO_MAX_DEGREE = Integer.MAX_VALUE;

  private final ImmutableList<String> spaces;
  private final int[] spaceOfColumn;
  private final ImmutableSetMultimap<String, String> ignored;
  private final double minScore;
  private final int maxDegree;
  private final boolean keepsRows;
  private final boolean keepsLabels;

  private RecordRules(
      ImmutableList<String> spaces,
      int[] spaceOfColumn,
      ImmutableSetMultimap<String, String> ignored,
      double minScore,
      int maxDegree,
      boolean keepsRows,
      boolean keepsLabels) {
    this.spaces = spaces;
    this.spaceOfColumn = spaceOfColumn;
    this.ignored = ignored;
    this.minScore = minScore;
    this.maxDegree = maxDegree;
    this.keepsRows = keepsRows;
    this.keepsLabels = keepsLabels;
  }

  /**
   * Returns rules for rows that have one column for each of {@code spaces}, which name the columns'
   * id spaces. Equal text is one name only within a space. The names of the first column's space
   * are the <i>members</i>, which the groups consist of; those of other spaces only link them.
   */
  public static RecordRules over(String... spaces) {
    checkArgument(spaces.length > 0, "a record needs at least one column");
    ImmutableList<String> distinct = ImmutableSet.copyOf(spaces).asList();
    return new RecordRules(
        distinct,
        List.of(spaces).stream().mapToInt(distinct::indexOf).toArray(),
        ImmutableSetMultimap.of(),
        Double.NEGATIVE_INFINITY,
        NO_MAX_DEGREE,
        false,
        false);
  }

  /** Returns rules by which a row that scores less joins nothing, and adds to no degree. */
  public RecordRules minScore(double score) {
    checkArgument(!Double.isNaN(score), "the least score must be a number, not NaN");
    return new RecordRules(
        spaces, spaceOfColumn, ignored, score, maxDegree, keepsRows, keepsLabels);
  }

  /**
   * Returns rules by which these names of {@code space} also join nothing, and add to no degree. An
   * ignored member is a group of its own.
   */
  public RecordRules ignoring(String space, Iterable<String> names) {
    ImmutableSetMultimap<String, String> more = ImmutableSetMultimap.<String, String>builder()
        .putAll(ignored)
        .putAll(spaces.get(indexOf(space)), names)
        .build();
    return new RecordRules(
        spaces, spaceOfColumn, more, minScore, maxDegree, keepsRows, keepsLabels);
  }

  /**
   * Returns rules by which a name joins nothing if it stands in rows with more than {@code degree}
   * different others. That is known only after the last row, so this implies {@link #keepingRows}.
   */
  public RecordRules maxDegree(int degree) {
    checkArgument(degree >= 0, "the greatest degree must be 0 or more, not %s", degree);
    return new RecordRules(spaces, spaceOfColumn, ignored, minScore, degree, true, keepsLabels);
  }

  /**
   * Returns rules that keep the rows, as {@link RecordGroups#hubs} and {@link RecordGroups#why}
   * need. That takes up to 8 bytes for each field, and 12 more for each name.
   */
  public RecordRules keepingRows() {
    return new RecordRules(spaces, spaceOfColumn, ignored, minScore, maxDegree, true, keepsLabels);
  }

  /**
   * Returns rules by which a group keeps the label that {@link RecordLinker#addEarlier} gives it.
   * Where several earlier groups have merged, it is the largest one's, and of equals the least.
   */
  public RecordRules keepingLabels() {
    return new RecordRules(spaces, spaceOfColumn, ignored, minScore, maxDegree, keepsRows, true);
  }

  /** Returns the different spaces. Inside this package, a space is its index here. */
  List<String> spaces() {
    return spaces;
  }

  int indexOf(String space) {
    int index = spaces.indexOf(space);
    checkArgument(index >= 0, "the space must be one of %s, not %s", spaces, space);
    return index;
  }

  int columnCount() {
    return spaceOfColumn.length;
  }

  /** Returns the cells that a row takes: an earlier row needs two, whatever the columns. */
  int width() {
    return Math.max(2, columnCount());
  }

  int spaceOf(int column) {
    return spaceOfColumn[column];
  }

  Set<String> ignoredIn(int space) {
    return ignored.get(spaces.get(space));
  }

  boolean accepts(double score) {
    return score >= minScore;
  }

  boolean capsDegree() {
    return maxDegree != NO_MAX_DEGREE;
  }

  int degreeCap() {
    return maxDegree;
  }

  boolean keepsRows() {
    return keepsRows;
  }

  boolean keepsLabels() {
    return keepsLabels;
  }
}
