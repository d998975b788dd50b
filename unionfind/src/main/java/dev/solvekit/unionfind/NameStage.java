package dev.solvekit.unionfind;

import static dev.solvekit.unionfind.Batches.STAGE;
import static dev.solvekit.unionfind.IdTable.NONE;

import java.util.Arrays;

/**
 * Interns a stage of names. One name alone waits for three cache misses in a row: its slot, its
 * bounds, its bytes. Here each step is taken for all names before the next, so that the misses
 * overlap; and known and new names are sorted into two lists, so that no loop has to guess which
 * kind comes next.
 */
final class NameStage {
  private final NameTable names;
  private final IdTable table;

  // By position in the stage.
  private final int[] hashes = new int[STAGE];
  private final int[] slots = new int[STAGE];
  private final int[] ids = new int[STAGE];

  /** The positions that a step works on. */
  private final int[] chosen = new int[STAGE];

  /** For each chosen position, the id that has the same hash. */
  private final int[] suspects = new int[STAGE];

  NameStage(NameTable names) {
    this.names = names;
    this.table = names.table;
  }

  /**
   * Interns {@code count} names from index {@code from} on, and returns an array that starts with
   * their ids and is reused by the next call.
   */
  int[] intern(NameBatch batch, int from, int count) {
    table.reserve(count);
    for (int i = 0; i < count; i++) {
      hashes[i] = names.hash(batch.bytes(), batch.offsetOf(from + i), batch.lengthOf(from + i));
    }
    table.touch(hashes, count);
    int suspectCount = seekSuspects(count);
    names.arena.touch(suspects, suspectCount);
    confirmSuspects(batch, from, suspectCount);
    internRest(batch, from, chooseRest(count));
    return ids;
  }

  /** Every position is written to the lists, but only those with a suspect move their end on. */
  private int seekSuspects(int count) {
    int suspectCount = 0;
    for (int i = 0; i < count; i++) {
      slots[i] = table.seek(hashes[i]);
      int id = table.idAt(slots[i]);
      chosen[suspectCount] = i;
      suspects[suspectCount] = id;
      suspectCount += 1 - oneIfNone(id);
    }
    Arrays.fill(ids, 0, count, NONE);
    return suspectCount;
  }

  private void confirmSuspects(NameBatch batch, int from, int suspectCount) {
    for (int k = 0; k < suspectCount; k++) {
      int index = from + chosen[k];
      if (names.arena.matches(
          suspects[k], batch.bytes(), batch.offsetOf(index), batch.lengthOf(index))) {
        ids[chosen[k]] = suspects[k];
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
  private void internRest(NameBatch batch, int from, int restCount) {
    for (int k = 0; k < restCount; k++) {
      int i = chosen[k];
      ids[i] = names.internFrom(
          slots[i], hashes[i], batch.bytes(), batch.offsetOf(from + i), batch.lengthOf(from + i));
    }
  }

  private static int oneIfNone(int id) {
    return id >>> (Integer.SIZE - 1);
  }
}
