package dev.solvekit.spark;

import static org.apache.spark.sql.types.DataTypes.BinaryType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;

import com.google.common.collect.AbstractIterator;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import dev.solvekit.unionfind.StringDisjointSets;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.LongAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * Pairs after each chunk of them has been contracted on its own, saved to scratch.
 *
 * @param rows {@code name, centre, rank}: a row for each name of each chunk, with its centre's rank
 * @param bytes an upper bound on the memory that one task would need for all of them
 */
record Stars(Dataset<Row> rows, long bytes) {
  private static final StructType SCHEMA =
      new StructType().add("name", BinaryType).add("centre", BinaryType).add("rank", IntegerType);

  /** Contracts {@code pairs}, which it reads once. */
  static Stars of(Dataset<Row> pairs, int round, long taskMemory, Scratch scratch) {
    LongAccumulator names = pairs.sparkSession().sparkContext().longAccumulator();
    LongAccumulator nameBytes = pairs.sparkSession().sparkContext().longAccumulator();
    MapPartitionsFunction<Row, Row> contract =
        partition -> new StarRows(partition, round, taskMemory, names, nameBytes);
    Dataset<Row> rows = scratch.save(pairs.mapPartitions(contract, Encoders.row(SCHEMA)));
    // Executors that each write to a disk of their own would lose rows without any error.
    long found = rows.count();
    if (found < names.sum()) {
      throw new IllegalStateException("wrote " + names.sum() + " rows to scratch and found " + found
          + "; the driver and all executors must share that directory");
    }
    return new Stars(rows, nameBytes.sum() + found * Chunks.BYTES_PER_NAME);
  }

  /** The rows of one partition, a chunk at a time. */
  private static final class StarRows extends AbstractIterator<Row> {
    private final Iterator<Row> pairs;
    private final HashFunction ranking;
    private final long taskMemory;
    private final LongAccumulator names;
    private final LongAccumulator nameBytes;

    private Chunk chunk = Chunk.empty();
    private int index;

    StarRows(
        Iterator<Row> pairs,
        int round,
        long taskMemory,
        LongAccumulator names,
        LongAccumulator nameBytes) {
      this.pairs = pairs;
      this.ranking = Hashing.murmur3_32_fixed(round);
      this.taskMemory = taskMemory;
      this.names = names;
      this.nameBytes = nameBytes;
    }

    @Override
    protected @Nullable Row computeNext() {
      if (index == chunk.sets.elementCount()) {
        // The old chunk must be garbage before the new one grows.
        chunk = Chunk.empty();
        if (!pairs.hasNext()) {
          return endOfData();
        }
        // The other half is for a table that doubles, and then for labels and centres.
        chunk = new Chunk(Chunks.next(pairs, taskMemory / 2), ranking);
        names.add(chunk.sets.elementCount());
        nameBytes.add(chunk.nameBytes);
        index = 0;
      }
      return chunk.rowAt(index++);
    }
  }

  /** The groups of one chunk, each with its member of least rank. */
  private static final class Chunk {
    private final StringDisjointSets sets;

    /** By the index of a label: its centre's rank in the high half, and index in the low. */
    private final long[] centres;

    private long nameBytes;

    Chunk(StringDisjointSets sets, HashFunction ranking) {
      this.sets = sets;
      centres = new long[sets.elementCount()];
      Arrays.fill(centres, Long.MAX_VALUE);
      for (int index = 0; index < centres.length; index++) {
        byte[] name = sets.utf8At(index);
        long ranked = (long) ranking.hashBytes(name).asInt() << Integer.SIZE | index;
        int label = sets.labelIndexAt(index);
        centres[label] = Math.min(centres[label], ranked);
        nameBytes += name.length;
      }
    }

    static Chunk empty() {
      return new Chunk(StringDisjointSets.create(), Hashing.murmur3_32_fixed());
    }

    Row rowAt(int index) {
      long centre = centres[sets.labelIndexAt(index)];
      return RowFactory.create(
          sets.utf8At(index), sets.utf8At((int) centre), (int) (centre >> Integer.SIZE));
    }
  }
}
