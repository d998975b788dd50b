package dev.solvekit.spark.contraction;

import dev.solvekit.unionfind.NameBatch;
import dev.solvekit.unionfind.StringDisjointSets;
import java.util.Iterator;
import org.apache.spark.sql.Row;

/** Feeds a task's rows to the local disjoint sets. */
final class Chunks {
  /** The most that a name costs besides its bytes: while the table doubles, with labels built. */
  static final int BYTES_PER_NAME = 56;

  private static final int BATCH_NAMES = 1024;
  private static final int BATCH_BYTES = 1 << 16;

  private Chunks() {}

  /**
   * Joins rows that start with two names in UTF-8, until they end or the sets hold
   * {@code maxRetainedBytes}. It always takes some.
   */
  static StringDisjointSets ofPairs(Iterator<Row> pairs, long maxRetainedBytes) {
    StringDisjointSets sets = StringDisjointSets.create();
    NameBatch batch = NameBatch.create();
    do {
      batch.clear();
      for (int bytes = 0; pairs.hasNext() && batch.size() < BATCH_NAMES && bytes < BATCH_BYTES; ) {
        Row pair = pairs.next();
        bytes += add(pair.getAs(0), batch) + add(pair.getAs(1), batch);
      }
      sets.unionAll(batch);
    } while (pairs.hasNext() && sets.retainedBytes() < maxRetainedBytes);
    return sets;
  }

  /** Joins all that rows of one {@link StarBlock} each hold. */
  static StringDisjointSets ofBlocks(Iterator<Row> blocks) {
    StringDisjointSets sets = StringDisjointSets.create();
    NameBatch batch = NameBatch.create();
    blocks.forEachRemaining(block -> {
      batch.clear();
      StarBlock.addPairs(block.getAs(0), batch);
      sets.unionAll(batch);
    });
    return sets;
  }

  private static int add(byte[] name, NameBatch batch) {
    batch.add(name, 0, name.length);
    return name.length;
  }
}
