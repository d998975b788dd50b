package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.internal.Memory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The rows that a linker keeps, numbered from 0. A row is {@code width} cells, each an element or
 * {@link IdSpaces#NONE}. They lie in pages, so that growing copies nothing.
 */
final class RowLog {
  private static final int CELLS_PER_PAGE = 1 << 14;

  /** Takes the first {@code rowCount} rows of {@code cells}, and may change them. */
  interface PageVisitor {
    void visit(int[] cells, int rowCount, int firstRow);
  }

  private final int width;
  private final int pageBits;
  private final List<int[]> pages = new ArrayList<>();
  private final BitSet earlierRows = new BitSet();
  private int size;

  RowLog(int width) {
    this.width = width;
    this.pageBits = 31 - Integer.numberOfLeadingZeros(Math.max(1, CELLS_PER_PAGE / width));
  }

  int width() {
    return width;
  }

  int size() {
    return size;
  }

  /** Insists that {@code more} rows leave few enough cells for a {@link RowGraph}. */
  void checkRoom(int more) {
    checkState(
        ((long) size + more) * width <= Memory.MAX_ARRAY_LENGTH,
        "no room to keep rows with more than %s fields in all",
        Memory.MAX_ARRAY_LENGTH);
  }

  /** Appends the row that starts at {@code cells[start]}. */
  void add(int[] cells, int start, boolean isEarlier) {
    if (size >>> pageBits == pages.size()) {
      pages.add(new int[width << pageBits]);
    }
    int[] page = pageOf(size);
    for (int column = 0, at = startOf(size); column < width; column++) {
      page[at + column] = cells[start + column];
    }
    if (isEarlier) {
      earlierRows.set(size);
    }
    size++;
  }

  int[] pageOf(int row) {
    return pages.get(row >>> pageBits);
  }

  /** Returns where the cells of {@code row} start in its page. */
  int startOf(int row) {
    return (row & ((1 << pageBits) - 1)) * width;
  }

  /** Returns whether {@code row} is a member and its label in an earlier result. */
  boolean isEarlier(int row) {
    return earlierRows.get(row);
  }

  void forEachPage(PageVisitor visitor) {
    for (int page = 0; page < pages.size(); page++) {
      int firstRow = page << pageBits;
      visitor.visit(pages.get(page), Math.min(1 << pageBits, size - firstRow), firstRow);
    }
  }
}
