package dev.solvekit.unionfind.intern;

import static dev.solvekit.unionfind.intern.IdTable.NONE;
import static dev.solvekit.unionfind.intern.IdTable.STAGE;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Interns a stage of names by group prefetching (Chen, Ailamaki, Gibbons and Mowry, "Improving hash
 * join performance through prefetching", ICDE 2004). One name alone waits for three cache misses in
 * a row: its slot, its bounds, its bytes. Here each step is taken for all names before the next, so
 * that the misses overlap; and known and new names are sorted into two lists, so that no loop has
 * to guess which kind comes next.
 */
final class BatchLookup {
  private final NameHashTable names;
  private final IdTable table;

  // By position in the stage.
  private final int[] hashes = new int[STAGE];
  private final int[] slots = new int[STAGE];
  private final int[] ids = new int[STAGE];

  /** The positions that a step works on. */
  private final int[] chosen = new int[STAGE];

  /** For each chosen position, the id that has the same hash. */
  private final int[] candidates = new int[STAGE];

  BatchLookup(NameHashTable names) {
    this.names = names;
    this.table = names.table;
  }

  /** See {@link NameHashTable#internStage}. */
  int[] intern(byte[] bytes, int[] bounds, int from, int count) {
    table.reserve(count);
    for (int i = 0; i < count; i++) {
      hashes[i] = names.hash(bytes, bounds[from + i], lengthOf(bounds, from + i));
    }
    table.prefetch(hashes, count);
    int candidateCount = seekCandidates(count);
    names.arena.prefetch(candidates, candidateCount);
    confirmCandidates(bytes, bounds, from, candidateCount);
    internRest(bytes, bounds, from, chooseRest(count));
    return ids;
  }

  /** See {@link NameHashTable#internPair}. These are the steps of a stage, without its lists. */
  int[] internPair(byte[] bytes, int split, int end, IntConsumer prefetchId) {
    table.reserve(2);
    int firstHash = names.hash(bytes, 0, split);
    int secondHash = names.hash(bytes, split, end - split);
    table.prefetch(firstHash);
    table.prefetch(secondHash);
    int firstSlot = table.seek(firstHash);
    int secondSlot = table.seek(secondHash);
    prefetchCandidate(firstSlot, prefetchId);
    prefetchCandidate(secondSlot, prefetchId);
    ids[0] = names.internFrom(firstSlot, firstHash, bytes, 0, split);
    ids[1] = names.internFrom(secondSlot, secondHash, bytes, split, end - split);
    return ids;
  }

  private void prefetchCandidate(int slot, IntConsumer prefetchId) {
    int id = Math.max(0, table.idAt(slot));
    names.arena.prefetchBounds(id);
    prefetchId.accept(id);
  }

  /** Every position is written to the lists, but only those with a candidate move their end on. */
  private int seekCandidates(int count) {
    int candidateCount = 0;
    for (int i = 0; i < count; i++) {
      slots[i] = table.seek(hashes[i]);
      int id = table.idAt(slots[i]);
      chosen[candidateCount] = i;
      candidates[candidateCount] = id;
      candidateCount += 1 - oneIfNone(id);
    }
    Arrays.fill(ids, 0, count, NONE);
    return candidateCount;
  }

  private void confirmCandidates(byte[] bytes, int[] bounds, int from, int candidateCount) {
    for (int k = 0; k < candidateCount; k++) {
      int index = from + chosen[k];
      if (names.arena.matches(candidates[k], bytes, bounds[index], lengthOf(bounds, index))) {
        ids[chosen[k]] = candidates[k];
      }
    }
  }

  private int chooseRest(int count) {
    int restCount = 0;
    for (int i = 0; i < count; i++) {
      chosen[restCount] = i;
      restCount += oneIfNone(ids[i]);
    }
    return restCount;
  }

  /** Most of the rest are new; a few repeat within the stage, or share a hash with another name. */
  private void internRest(byte[] bytes, int[] bounds, int from, int restCount) {
    for (int k = 0; k < restCount; k++) {
      int i = chosen[k];
      ids[i] = names.internFrom(
          slots[i], hashes[i], bytes, bounds[from + i], lengthOf(bounds, from + i));
    }
  }

  private static int lengthOf(int[] bounds, int index) {
    return bounds[index + 1] - bounds[index];
  }

  private static int oneIfNone(int id) {
    return id >>> (Integer.SIZE - 1);
  }
}
