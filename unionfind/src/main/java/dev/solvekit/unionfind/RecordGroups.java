package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static dev.solvekit.unionfind.IdSpaces.MEMBERS;
import static dev.solvekit.unionfind.IdSpaces.NONE;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The groups that a {@link RecordLinker} has found, with the hubs and rows that made them.
 *
 * <pre>{@code
 * RecordLinker linker = RecordLinker.create(RecordRules.over("name", "name").keepingLabels());
 * linker.addEarlier("Fred", "Fred", 1);
 * linker.add("Barney", "Fred");
 * RecordGroups groups = linker.finish();
 * for (int index = 0; index < groups.memberCount(); index++) {
 *   groups.memberAt(groups.labelIndexAt(index)); // "Fred" both times
 * }
 * }</pre>
 *
 * <p>Groups consist of members alone: other names are never labels, and add to no size. Each member
 * has an index, from 0 in order of first appearance. A label is the member that is least in UTF-8
 * byte order, unless the rules keep an earlier one. An unknown name has size 0 and no label.
 *
 * <p>Sizes and labels take close to constant time, after one pass for the first label. Not
 * thread-safe, not even for questions.
 */
public final class RecordGroups {
  /** A name with its degree: the number of different others that stand in a row with it. */
  public record Hub(String space, String name, int degree) {}

  private final RecordRules rules;
  private final IdSpaces spaces;
  private final StringInterner members;
  private final Forest forest;
  private final EarlierLabels earlierLabels;
  private final int[] keptLabels;
  private final @Nullable KeptRows keptRows;

  /** For each root, the members of its group; null where the forest holds nothing but members. */
  private final int @Nullable [] memberCounts;

  private int groupCount;
  private int largestSize;
  private int secondLargestSize;

  RecordGroups(
      RecordRules rules,
      IdSpaces spaces,
      Forest forest,
      EarlierLabels earlierLabels,
      @Nullable KeptRows keptRows) {
    this.rules = rules;
    this.spaces = spaces;
    this.members = spaces.interner(MEMBERS);
    this.forest = forest;
    this.earlierLabels = earlierLabels;
    this.keptLabels = earlierLabels.keptByRoot(spaces, forest);
    this.keptRows = keptRows;
    if (spaces.hasLinks()) {
      memberCounts = new int[spaces.bound()];
      for (int index = 0; index < members.size(); index++) {
        memberCounts[rootAt(index)]++;
      }
      Arrays.stream(memberCounts).forEach(this::tally);
    } else {
      memberCounts = null;
      for (int element = 0; element < members.size(); element++) {
        tally(forest.isRoot(element) ? forest.sizeOf(element) : 0);
      }
    }
  }

  private void tally(int size) {
    groupCount += Integer.signum(size);
    secondLargestSize = Math.max(secondLargestSize, Math.min(size, largestSize));
    largestSize = Math.max(largestSize, size);
  }

  /** Returns the number of members. */
  public int memberCount() {
    return members.size();
  }

  /** Returns the number of groups, counting those of one member. */
  public int groupCount() {
    return groupCount;
  }

  /** Returns the size of the largest group, or 0 if there is none. */
  public int largestSize() {
    return largestSize;
  }

  /** Returns the size of the next group, or 0. A wide gap to the largest is the mark of a hub. */
  public int secondLargestSize() {
    return secondLargestSize;
  }

  /** Returns the label of the group of {@code member}. */
  public Optional<String> labelOf(CharSequence member) {
    int index = members.idOf(member).orElse(NONE);
    return index == NONE ? Optional.empty() : Optional.of(memberAt(labelIndexAt(index)));
  }

  /** Returns the size of the group of {@code member}. */
  public int sizeOf(CharSequence member) {
    int index = members.idOf(member).orElse(NONE);
    return index == NONE ? 0 : sizeAt(index);
  }

  /** Returns the member at {@code index}. */
  public String memberAt(int index) {
    return members.nameOf(checkIndex(index));
  }

  /** Returns the member at {@code index}, as a new array of UTF-8. */
  public byte[] utf8At(int index) {
    return members.utf8Of(checkIndex(index));
  }

  /** Returns the index of the label of the member at {@code index}. */
  public int labelIndexAt(int index) {
    int root = rootAt(checkIndex(index));
    return root < keptLabels.length && keptLabels[root] != NONE
        ? keptLabels[root]
        : spaces.idOf(forest.labelOf(root));
  }

  /** Returns the size of the group of the member at {@code index}. */
  public int sizeAt(int index) {
    int root = rootAt(checkIndex(index));
    return memberCounts == null ? forest.sizeOf(root) : memberCounts[root];
  }

  /**
   * Returns a view of the names of {@code space} in order of first appearance, whose
   * {@code contains} takes constant time.
   */
  public List<String> names(String space) {
    StringInterner names = spaces.interner(rules.indexOf(space));
    return new AbstractList<>() {
      @Override
      public String get(int index) {
        return names.nameOf(Objects.checkIndex(index, size()));
      }

      @Override
      public int size() {
        return names.size();
      }

      @Override
      public boolean contains(@Nullable Object name) {
        return name instanceof String text && names.idOf(text).isPresent();
      }
    };
  }

  /**
   * Returns each earlier label that no group has any more, with the label that took its place, in
   * order of first appearance. It is empty unless the rules keep labels.
   */
  public Map<String, String> goneLabels() {
    return earlierLabels
        .ids()
        .filter(index -> labelIndexAt(index) != index)
        .boxed()
        .collect(toImmutableMap(this::memberAt, index -> memberAt(labelIndexAt(index))));
  }

  /**
   * Returns the {@code count} names of the highest degree, in any space, highest first. Equals are
   * in the order of the spaces and then of the names. Ignored names are left out.
   *
   * @throws IllegalStateException unless the rules keep rows
   */
  public List<Hub> hubs(int count) {
    checkArgument(count >= 0, "the number of hubs must be 0 or more, not %s", count);
    return keptRows().graph().highest(count).stream()
        .map(hub -> new Hub(
            rules.spaces().get(spaces.spaceOf(hub.element())),
            spaces.nameOf(hub.element()),
            hub.degree()))
        .collect(toImmutableList());
  }

  /** Returns how many names are over the rules' greatest degree. They are the first hubs. */
  public int overMaxDegreeCount() {
    return keptRows == null ? 0 : keptRows.barred.cardinality() - keptRows.ignored.cardinality();
  }

  /**
   * Returns the numbers of the rows in a shortest chain from one member to another, if they are in
   * one group. Each row shares a name with the next. It takes linear time.
   *
   * @throws IllegalStateException unless the rules keep rows
   */
  public Optional<int[]> why(CharSequence from, CharSequence to) {
    String space = rules.spaces().get(MEMBERS);
    return why(space, from, space, to);
  }

  /** Returns a shortest chain of rows between names of any spaces. */
  public Optional<int[]> why(String fromSpace, CharSequence from, String toSpace, CharSequence to) {
    KeptRows kept = keptRows();
    int start = spaces.find(rules.indexOf(fromSpace), from);
    int end = spaces.find(rules.indexOf(toSpace), to);
    return start == NONE || end == NONE || forest.rootOf(start) != forest.rootOf(end)
        ? Optional.empty()
        : Optional.of(kept.graph().shortestChain(start, end, kept.barred, forest.sizeOf(end)));
  }

  /**
   * Returns the names in a row of a chain, with an empty one for each that is missing. Those of an
   * earlier row are its member and its label.
   *
   * @throws IllegalStateException unless the rules keep rows
   */
  public List<String> namesIn(int row) {
    RowLog log = keptRows().log;
    int start = log.startOf(Elements.check(row, log.size(), "a row"));
    int count = log.isEarlier(row) ? 2 : rules.columnCount();
    return Arrays.stream(log.pageOf(row), start, start + count)
        .mapToObj(element -> element == NONE ? "" : spaces.nameOf(element))
        .collect(toImmutableList());
  }

  @Override
  public String toString() {
    return Elements.describe(memberCount(), groupCount);
  }

  private KeptRows keptRows() {
    if (keptRows == null) {
      throw new IllegalStateException("the rows are gone: use RecordRules.keepingRows()");
    }
    return keptRows;
  }

  private int checkIndex(int index) {
    return Elements.check(index, members.size(), "an index");
  }

  private int rootAt(int index) {
    return forest.rootOf(spaces.elementOf(MEMBERS, index));
  }
}
