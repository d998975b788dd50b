package dev.solvekit.benchmarks.statespace;

import dev.solvekit.statespace.PackedSpace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fifteen-puzzle in a {@code long}, four bits a cell, and as an object with a well-mixed hash.
 */
record Tiles(long packed) {
  static final long SOLVED = 0x0FEDCBA987654321L;

  /** Returns the lowest bit of the cell whose four bits are 0. */
  static int blankOf(long state) {
    long any = state | (state >>> 1);
    return Long.numberOfTrailingZeros(~(any | (any >>> 2)) & 0x1111111111111111L);
  }

  /** Writes the successors into {@code next}, and returns their number. */
  static int successors(long state, long[] next) {
    int blank = blankOf(state);
    int count = 0;
    if (blank >= 16) {
      next[count++] = slide(state, blank, blank - 16);
    }
    if (blank < 48) {
      next[count++] = slide(state, blank, blank + 16);
    }
    if (blank % 16 != 0) {
      next[count++] = slide(state, blank, blank - 4);
    }
    if (blank % 16 != 12) {
      next[count++] = slide(state, blank, blank + 4);
    }
    return count;
  }

  static void successors(long state, PackedSpace.Successors next) {
    int blank = blankOf(state);
    if (blank >= 16) {
      next.add(slide(state, blank, blank - 16));
    }
    if (blank < 48) {
      next.add(slide(state, blank, blank + 16));
    }
    if (blank % 16 != 0) {
      next.add(slide(state, blank, blank - 4));
    }
    if (blank % 16 != 12) {
      next.add(slide(state, blank, blank + 4));
    }
  }

  List<Tiles> successors() {
    long[] next = new long[4];
    int count = successors(packed, next);
    List<Tiles> all = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      all.add(new Tiles(next[i]));
    }
    return all;
  }

  private static long slide(long state, int blank, int from) {
    long tile = (state >>> from) & 15;
    return state ^ (tile << from) ^ (tile << blank);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tiles tiles && packed == tiles.packed;
  }

  @Override
  public int hashCode() {
    long once = packed * 0x9E3779B97F4A7C15L;
    return (int) (((once ^ (once >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32);
  }
}
