package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.solvekit.unionfind.IdSpaces.MEMBERS;

import dev.solvekit.unionfind.intern.Capacity;
import java.util.Arrays;

/**
 * A reusable list of rows for {@link RecordLinker#addAll}, so that one thread can fill a batch
 * while another links the last. It copies what it is given.
 *
 * <pre>{@code
 * RecordRules rules = RecordRules.over("customer", "email");
 * RecordBatch batch = RecordBatch.create(rules);
 * batch.add("c1", "ann@example.org");
 * batch.add("c2", "ann@example.org");
 * RecordLinker linker = RecordLinker.create(rules);
 * linker.addAll(batch);
 * batch.clear();
 * }</pre>
 *
 * <p>Its methods take what those of {@link RecordLinker} take. Once a batch has grown to its
 * working size, ASCII text is added without allocation. Not thread-safe.
 */
public final class RecordBatch {
  /** The kind of a row that joins its names. An earlier row's kind is its group's size. */
  static final int JOINS = 0;

  /** The kind of a row that scores too little. */
  static final int IDLE = -1;

  private final RecordRules rules;

  /** For each space, its names in the order of the rows. */
  private final NameBatch[] names;

  /** For each space and each of its names, the cell: the row times the width, plus the column. */
  private final int[][] cells;

  private int[] kinds = new int[8];
  private int size;

  private RecordBatch(RecordRules rules) {
    this.rules = rules;
    this.names = new NameBatch[rules.spaces().size()];
    this.cells = new int[names.length][8];
    Arrays.setAll(names, space -> NameBatch.create());
  }

  /** Returns an empty batch, for a linker that was made with the same {@code rules}. */
  public static RecordBatch create(RecordRules rules) {
    return new RecordBatch(rules);
  }

  /** Appends a row. */
  public void add(CharSequence... row) {
    addScored(Double.POSITIVE_INFINITY, row);
  }

  /** Appends a row that has a score. */
  public void addScored(double score, CharSequence... row) {
    checkArgument(
        row.length == rules.columnCount(),
        "a row must have %s names, not %s",
        rules.columnCount(),
        row.length);
    try {
      for (int column = 0; column < row.length; column++) {
        append(rules.spaceOf(column), column, row[column]);
      }
    } catch (RuntimeException refused) {
      dropUnfinishedRow();
      throw refused;
    }
    endRow(rules.accepts(score) ? JOINS : IDLE);
  }

  /** Appends a row of an earlier result. */
  public void addEarlier(CharSequence member, CharSequence label, int groupSize) {
    checkArgument(groupSize > 0, "a group's size must be 1 or more, not %s", groupSize);
    try {
      append(MEMBERS, 0, member);
      append(MEMBERS, 1, label);
    } catch (RuntimeException refused) {
      dropUnfinishedRow();
      throw refused;
    }
    endRow(groupSize);
  }

  /** Returns the number of rows. */
  public int size() {
    return size;
  }

  /** Removes all rows, and keeps the memory for the next ones. */
  public void clear() {
    for (NameBatch ofSpace : names) {
      ofSpace.clear();
    }
    size = 0;
  }

  private void append(int space, int column, CharSequence name) {
    if (!name.isEmpty()) {
      int index = names[space].size();
      if (index == cells[space].length) {
        cells[space] = Arrays.copyOf(cells[space], Capacity.grown(index, index + 1L));
      }
      cells[space][index] = size * rules.width() + column;
      names[space].add(name);
    }
  }

  private void endRow(int kind) {
    if (size == kinds.length) {
      // The room for all cells is checked with that for the rows.
      int room = Capacity.grown(size * rules.width(), (size + 1L) * rules.width());
      kinds = Arrays.copyOf(kinds, room / rules.width());
    }
    kinds[size++] = kind;
  }

  private void dropUnfinishedRow() {
    for (int space = 0; space < names.length; space++) {
      int kept = names[space].size();
      while (kept > 0 && cells[space][kept - 1] >= size * rules.width()) {
        kept--;
      }
      names[space].truncate(kept);
    }
  }

  RecordRules rules() {
    return rules;
  }

  NameBatch namesOf(int space) {
    return names[space];
  }

  int[] cellsOf(int space) {
    return cells[space];
  }

  int kindOf(int row) {
    return kinds[row];
  }
}
