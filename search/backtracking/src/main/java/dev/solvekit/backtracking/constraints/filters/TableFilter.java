package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A table of allowed tuples, by Compact-Table (Demeulenaere and others, 2016). A bitset on the
 * trail holds the tuples whose values are all still in their domains, and a value stays while one
 * of those has it. A call takes at most the values times the words of that bitset.
 */
public final class TableFilter extends Filter {
  /** One position of the tuples. */
  private final class Column {
    final int variable;

    /** The values that the tuples have here, ascending. */
    final int[] values;

    /** For each of those in turn, the bitset of the tuples that have it. */
    final long[] supports;

    /** By value: the word in which a support was last found, which is the first to look at. */
    final int[] residues;

    /** The first cell of the bitset of the values that were in the domain at the last call. */
    final int presentAt;

    Column(int position, int[] tuples, int tupleCount, WalkBudget budget) {
      variable = scope[position];
      int[] column = budget.ints(tupleCount);
      Arrays.setAll(column, tuple -> tuples[tuple * scope.length + position]);
      int[] sorted = column.clone();
      Arrays.sort(sorted);
      values = IntStream.range(0, tupleCount)
          .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
          .map(i -> sorted[i])
          .toArray();
      supports = budget.longs((long) values.length * words);
      for (int tuple = 0; tuple < tupleCount; tuple++) {
        budget.checkEvery(tuple);
        supports[Arrays.binarySearch(values, column[tuple]) * words + (tuple >>> 6)] |= 1L << tuple;
      }
      residues = budget.ints(values.length);
      presentAt = addFullBitset(values.length);
    }

    /** Drops the tuples of the values that have left the domain. */
    void update() {
      for (int word = 0; word * Long.SIZE < values.length; word++) {
        long before = domains.cell(presentAt + word);
        long present = before;
        for (long rest = before; rest != 0; rest &= rest - 1) {
          int value = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
          if (!domains.contains(variable, values[value])) {
            present ^= 1L << value;
            for (int i = 0; i < words; i++) {
              dropped[i] |= supports[value * words + i];
            }
          }
        }
        if (present != before) {
          domains.write(presentAt + word, present);
        }
      }
    }

    /** Removes the values that have no tuple left. */
    boolean removeUnsupported() {
      for (int word = 0; word * Long.SIZE < values.length; word++) {
        for (long rest = domains.cell(presentAt + word); rest != 0; rest &= rest - 1) {
          int value = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
          if (!hasSupport(value) && !domains.remove(variable, values[value])) {
            return false;
          }
        }
      }
      return true;
    }

    private boolean hasSupport(int value) {
      int word = residues[value];
      for (int tried = 0; tried < words; tried++) {
        if ((domains.cell(liveAt + word) & supports[value * words + word]) != 0) {
          residues[value] = word;
          return true;
        }
        word = word + 1 == words ? 0 : word + 1;
      }
      return false;
    }

    /** Removes the values that no tuple has here. */
    boolean removeUnlisted(WalkBudget budget) {
      if (values.length == 0
          || !domains.keepBetween(variable, values[0], values[values.length - 1])) {
        return false;
      }
      for (long value = domains.min(variable); value <= domains.max(variable); value++) {
        budget.checkEvery((int) value);
        if (Arrays.binarySearch(values, (int) value) < 0 && !domains.remove(variable, value)) {
          return false;
        }
      }
      return true;
    }
  }

  private final int words;
  private final int liveAt;
  private final long[] dropped;
  private final Column[] columns;
  private final boolean hasTuples;

  /** The tuples lie in a row in {@code tuples}. This removes the values that none of them has. */
  public TableFilter(DomainStore domains, int[] scope, int[] tuples, int count, WalkBudget budget) {
    super(domains, scope, Event.ANY);
    words = (count + Long.SIZE - 1) / Long.SIZE;
    liveAt = addFullBitset(count);
    dropped = budget.longs(words);
    columns = new Column[scope.length];
    Arrays.setAll(columns, position -> new Column(position, tuples, count, budget));
    hasTuples =
        count > 0 && Arrays.stream(columns).allMatch(column -> column.removeUnlisted(budget));
  }

  private int addFullBitset(int bits) {
    int first = domains.addCells((bits + Long.SIZE - 1) / Long.SIZE);
    for (int left = bits, cell = first; left > 0; left -= Long.SIZE) {
      domains.initialize(cell++, left >= Long.SIZE ? -1 : (1L << left) - 1);
    }
    return first;
  }

  /** A variable that stands twice loses values at one position that the other has yet to see. */
  @Override
  protected boolean isIdempotent() {
    return !hasRepeats(scope);
  }

  @Override
  public boolean filter() {
    Arrays.fill(dropped, 0);
    for (Column column : columns) {
      column.update();
    }
    long anyLive = 0;
    long anyDropped = 0;
    for (int word = 0; word < words; word++) {
      long live = domains.cell(liveAt + word);
      if ((live & dropped[word]) != 0) {
        domains.write(liveAt + word, live & ~dropped[word]);
      }
      anyLive |= live & ~dropped[word];
      anyDropped |= live & dropped[word];
    }
    if (!hasTuples || anyLive == 0) {
      return false;
    }
    for (int i = 0; i < columns.length && anyDropped != 0; i++) {
      if (!columns[i].removeUnsupported()) {
        return false;
      }
    }
    return true;
  }
}
