package dev.solvekit.spark.contraction;

import dev.solvekit.unionfind.NameBatch;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;

/**
 * Packs a hundred or so names with their centres into one value, since Spark's work on a row costs
 * more than merging it. Each is written as:
 *
 * <pre>
 *   | length: 4 bytes | name | length: 4 bytes | centre | the centre's rank: 4 bytes |
 * </pre>
 */
final class StarBlock {
  /** Small, because Spark reads thousands of values at once. */
  private static final int FULL_BYTES = 4096;

  private ByteBuffer buffer = ByteBuffer.allocate(2 * FULL_BYTES);

  void add(byte[] name, byte[] centre, int rank) {
    int needed =
        Math.toIntExact(3L * Integer.BYTES + name.length + centre.length + buffer.position());
    if (needed > buffer.capacity()) {
      buffer = ByteBuffer.allocate(needed).put(buffer.flip());
    }
    buffer.putInt(name.length).put(name).putInt(centre.length).put(centre).putInt(rank);
  }

  boolean isFull() {
    return buffer.position() >= FULL_BYTES;
  }

  /** Returns what was added, and starts afresh. */
  byte[] take() {
    byte[] block = Arrays.copyOf(buffer.array(), buffer.position());
    buffer.clear();
    return block;
  }

  /** Adds each name of a block and then its centre to {@code batch}. */
  static void addPairs(byte[] block, NameBatch batch) {
    for (ByteBuffer in = ByteBuffer.wrap(block); in.hasRemaining(); in.getInt()) {
      addName(in, batch);
      addName(in, batch);
    }
  }

  private static void addName(ByteBuffer in, NameBatch batch) {
    int length = in.getInt();
    batch.add(in.array(), in.arrayOffset() + in.position(), length);
    in.position(in.position() + length);
  }

  /** Returns a block as rows of {@code name, centre, rank}. */
  static Iterator<Row> rows(byte[] block) {
    List<Row> rows = new ArrayList<>();
    for (ByteBuffer in = ByteBuffer.wrap(block); in.hasRemaining(); ) {
      rows.add(RowFactory.create(readName(in), readName(in), in.getInt()));
    }
    return rows.iterator();
  }

  private static byte[] readName(ByteBuffer in) {
    byte[] name = new byte[in.getInt()];
    in.get(name);
    return name;
  }
}
