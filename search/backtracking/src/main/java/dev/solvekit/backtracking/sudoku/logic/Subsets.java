package dev.solvekit.backtracking.sudoku.logic;

import org.jspecify.annotations.Nullable;

/**
 * Finds a few masks that have few bits between them, which is what subsets, fish and wings have in
 * common. It tries the combinations in lexicographic order, and drops each whose union is too
 * large.
 */
final class Subsets {
  /** Makes a finding of the masks whose indices are the bits of {@code chosen}, if it can. */
  @FunctionalInterface
  interface Use {
    @Nullable
    Finding of(int chosen, int union);
  }

  private final int[] masks;
  private final int bits;
  private final Use use;

  private Subsets(int[] masks, int bits, Use use) {
    this.masks = masks;
    this.bits = bits;
    this.use = use;
  }

  /** Returns the first finding among the sets of {@code count} masks with exactly {@code bits}. */
  static @Nullable Finding find(int[] masks, int count, int bits, Use use) {
    int eligible = 0;
    for (int i = 0; i < masks.length; i++) {
      int size = Integer.bitCount(masks[i]);
      eligible |= size >= 2 && size <= bits ? 1 << i : 0;
    }
    return new Subsets(masks, bits, use).extend(eligible, count, 0, 0);
  }

  private @Nullable Finding extend(int eligible, int missing, int chosen, int union) {
    if (missing == 0) {
      return Integer.bitCount(union) == bits ? use.of(chosen, union) : null;
    }
    Finding found = null;
    for (int rest = eligible; found == null && Integer.bitCount(rest) >= missing; ) {
      int next = Integer.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      if (Integer.bitCount(union | masks[next]) <= bits) {
        found = extend(rest, missing - 1, chosen | 1 << next, union | masks[next]);
      }
    }
    return found;
  }
}
