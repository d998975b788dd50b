package dev.solvekit.spark.contraction;

import static com.google.common.base.Preconditions.checkState;
import static org.apache.spark.sql.types.DataTypes.BinaryType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;

import com.google.common.collect.AbstractIterator;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import dev.solvekit.spark.files.Scratch;
import dev.solvekit.unionfind.StringDisjointSets;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.spark.api.java.function.FlatMapFunction;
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
 * @param blocks one column of {@link StarBlock}s, which hold each name of each chunk
 * @param bytes an upper bound on the memory that one task would need for all of them
 */
record Stars(Dataset<Row> blocks, long bytes) {
  private static final StructType BLOCKS = new StructType().add("block", BinaryType);
  private static final StructType ROWS =
      new StructType().add("name", BinaryType).add("centre", BinaryType).add("rank", IntegerType);

  /** Contracts {@code pairs}, which it reads once. */
  static Stars of(Dataset<Row> pairs, int round, long taskMemory, Scratch scratch) {
    LongAccumulator written = pairs.sparkSession().sparkContext().longAccumulator();
    LongAccumulator bytes = pairs.sparkSession().sparkContext().longAccumulator();
    MapPartitionsFunction<Row, Row> contract =
        partition -> new Blocks(partition, round, taskMemory, written, bytes);
    Dataset<Row> blocks = scratch.save(pairs.mapPartitions(contract, Encoders.row(BLOCKS)));
    checkAllFound(written.sum(), blocks.count());
    return new Stars(blocks, bytes.sum());
  }

  /** Executors that each write to a disk of their own would lose rows without any error. */
  static void checkAllFound(long written, long found) {
    checkState(
        found >= written,
        "wrote %s rows to scratch and found %s; the driver and all executors must share that"
            + " directory",
        written,
        found);
  }

  /** Returns {@code name, centre, rank} for each name of each chunk, with its centre's rank. */
  Dataset<Row> rows() {
    FlatMapFunction<Row, Row> unpack = block -> StarBlock.rows(block.getAs(0));
    return blocks.flatMap(unpack, Encoders.row(ROWS));
  }

  /** The blocks of one partition, a chunk at a time. */
  private static final class Blocks extends AbstractIterator<Row> {
    private final Iterator<Row> pairs;
    private final HashFunction ranking;
    private final long taskMemory;
    private final LongAccumulator written;
    private final LongAccumulator bytes;
    private final StarBlock block = new StarBlock();

    private Chunk chunk = Chunk.empty();
    private int index;

    Blocks(
        Iterator<Row> pairs,
        int round,
        long taskMemory,
        LongAccumulator written,
        LongAccumulator bytes) {
      this.pairs = pairs;
      this.ranking = Hashing.murmur3_32_fixed(round);
      this.taskMemory = taskMemory;
      this.written = written;
      this.bytes = bytes;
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
        chunk = new Chunk(Chunks.ofPairs(pairs, taskMemory / 2), ranking);
        bytes.add(chunk.nameBytes + (long) chunk.sets.elementCount() * Chunks.BYTES_PER_NAME);
        index = 0;
      }
      while (index < chunk.sets.elementCount() && !block.isFull()) {
        chunk.addTo(block, index++);
      }
      written.add(1);
      return RowFactory.create((Object) block.take());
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

    void addTo(StarBlock block, int index) {
      long centre = centres[sets.labelIndexAt(index)];
      block.add(sets.utf8At(index), sets.utf8At((int) centre), (int) (centre >> Integer.SIZE));
    }
  }
}
