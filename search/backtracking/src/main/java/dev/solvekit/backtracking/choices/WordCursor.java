package dev.solvekit.backtracking.choices;

import dev.solvekit.backtracking.choices.Family.Order;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;

/**
 * Where the loop stands in a family of at most 64 elements and positions, whose candidates for a
 * position are one word. In a permutation each copy of an element has a bit, and only the first
 * unused one is set:
 *
 * <pre>
 *   element of bit   0 0 0 1 2 2
 *   at the start     1 0 0 1 1 0
 *   after 0, 1       0 1 0 0 1 0
 * </pre>
 *
 * <p>So nothing has to be put back on the way up.
 */
final class WordCursor {
  final int[] elementOf;

  /** The bits that stand for the same element as the bit below. */
  long laterCopies;

  // By depth: the bits below the position's end, those that the prefix allows, and those not tried.
  final long[] inRange;
  final long[] candidates;
  final long[] untried;

  /** The deepest position of the walk that is paused. */
  int depth;

  /** The walk pauses when it has met so many solutions. */
  long lastWanted;

  WordCursor(Family family, int[] ends, WalkBudget budget) {
    elementOf = budget.ints(Long.SIZE);
    inRange = budget.longs(ends.length);
    candidates = budget.longs(ends.length);
    untried = budget.longs(ends.length);
    boolean hasSupply = family.order == Order.WITHIN_SUPPLY;
    int bits = 0;
    for (int element = 0; element < (hasSupply ? ends[0] : Long.SIZE); element++) {
      for (int copy = 0; copy < family.supplyOf.applyAsInt(element); copy++) {
        laterCopies |= copy > 0 ? 1L << bits : 0;
        elementOf[bits++] = element;
      }
    }
    for (int position = 0; position < family.maxSize; position++) {
      int end = hasSupply ? bits : ends[position];
      inRange[position] = end == Long.SIZE ? -1 : (1L << end) - 1;
    }
  }

  static boolean suits(Family family, int[] ends) {
    return family.maxSize <= Long.SIZE && Arrays.stream(ends).allMatch(end -> end <= Long.SIZE);
  }

  /** Returns the bit that stands for {@code element} among the {@code allowed}. */
  long bitOf(int element, long allowed) {
    long rest = allowed;
    while (elementOf[Long.numberOfTrailingZeros(rest)] != element) {
      rest &= rest - 1;
    }
    return Long.lowestOneBit(rest);
  }

  /** Notes what is left at {@code position}, and that nothing is from {@code first} to there. */
  void pause(int first, int position, long allowed, long rest) {
    Arrays.fill(untried, first, position, 0);
    candidates[position] = allowed;
    untried[position] = rest;
  }

  /** Has the walk go on at a position of which nothing has been tried. */
  void startAt(int position, long allowed) {
    depth = position;
    candidates[position] = allowed;
    untried[position] = allowed;
  }
}
