package dev.solvekit.unionfind;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.unionfind.intern.Capacity;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Numbers the names of several id spaces as the elements of one forest. Each space interns its own
 * names, and takes a block of elements whenever its ids need one. With blocks of four:
 *
 * <pre>
 * element   0  1  2  3   4  5  6  7   8  9 10 11
 * space     0            1            0
 * id        0  1  2  3   0  1  2  3   4  5  6  7
 * </pre>
 *
 * <p>The tables between the two numberings are a thousandth of the names, and so stay in the cache.
 * The unused end of a space's last block is elements that no row has.
 */
final class IdSpaces {
  /** The element of a missing name. */
  static final int NONE = -1;

  /** The space whose names the groups consist of. */
  static final int MEMBERS = 0;

  private static final int BLOCK_BITS = 10;
  private static final int BLOCK = 1 << BLOCK_BITS;

  /** The last space is not the user's: see {@link #standInFor}. */
  private final StringInterner[] interners;

  /** For each space, the first element of each of its blocks. */
  private final int[][] blocksOfSpace;

  private final int[] blockCounts;
  private int[] spaceOfBlock = {};
  private int[] firstIdOfBlock = {};
  private int blockCount;

  IdSpaces(int count) {
    interners = new StringInterner[count + 1];
    Arrays.setAll(interners, space -> StringInterner.create());
    blocksOfSpace = new int[interners.length][0];
    blockCounts = new int[interners.length];
  }

  /** Returns a number above all elements. */
  int bound() {
    return blockCount << BLOCK_BITS;
  }

  StringInterner interner(int space) {
    return interners[space];
  }

  /** Returns whether there is any name outside {@link #MEMBERS}. */
  boolean hasLinks() {
    return blockCount > blockCounts[MEMBERS];
  }

  /** Interns the names, and writes their ids to the start of {@code ids}. */
  void internAll(int space, NameBatch names, int[] ids) {
    interners[space].internAll(names, ids);
    takeBlocks(space);
  }

  /**
   * Returns an element that has the name of {@code member} but is no member, and joins nothing yet.
   */
  int standInFor(int member) {
    int space = interners.length - 1;
    int id = interners[space].intern(nameOf(member));
    takeBlocks(space);
    return elementOf(space, id);
  }

  private void takeBlocks(int space) {
    for (int taken; (taken = blockCounts[space]) << BLOCK_BITS < interners[space].size(); ) {
      Elements.check(blockCount, Memory.MAX_ARRAY_LENGTH >> BLOCK_BITS, "a block of 1024 names");
      blocksOfSpace[space] = with(blocksOfSpace[space], taken, bound());
      spaceOfBlock = with(spaceOfBlock, blockCount, space);
      firstIdOfBlock = with(firstIdOfBlock, blockCount, taken << BLOCK_BITS);
      blockCounts[space]++;
      blockCount++;
    }
  }

  private static int[] with(int[] array, int index, int value) {
    int[] roomy =
        index < array.length ? array : Arrays.copyOf(array, Capacity.grown(index, index + 1L));
    roomy[index] = value;
    return roomy;
  }

  int elementOf(int space, int id) {
    return blocksOfSpace[space][id >>> BLOCK_BITS] + (id & (BLOCK - 1));
  }

  /** Returns the element of a name, or {@link #NONE}. */
  int find(int space, CharSequence name) {
    int id = interners[space].idOf(name).orElse(NONE);
    return id == NONE ? NONE : elementOf(space, id);
  }

  int spaceOf(int element) {
    return spaceOfBlock[element >>> BLOCK_BITS];
  }

  int idOf(int element) {
    return firstIdOfBlock[element >>> BLOCK_BITS] + (element & (BLOCK - 1));
  }

  String nameOf(int element) {
    return interners[spaceOf(element)].nameOf(idOf(element));
  }

  /** Orders elements by space, so that members come first, and then by name. */
  int compare(int first, int second) {
    int space = spaceOf(first);
    return space == spaceOf(second)
        ? interners[space].compare(idOf(first), idOf(second))
        : Integer.compare(space, spaceOf(second));
  }

  /** Visits the element of each name of the user's spaces. */
  void forEachName(IntConsumer action) {
    for (int space = 0; space < interners.length - 1; space++) {
      for (int id = 0; id < interners[space].size(); id++) {
        action.accept(elementOf(space, id));
      }
    }
  }
}
