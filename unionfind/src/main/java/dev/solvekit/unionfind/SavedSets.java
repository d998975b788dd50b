package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.unionfind.intern.ByteSlices;
import dev.solvekit.unionfind.intern.LongHashTable;
import dev.solvekit.unionfind.intern.NameHashTable;
import dev.solvekit.unionfind.saved.BlockReader;
import dev.solvekit.unionfind.saved.BlockWriter;
import dev.solvekit.unionfind.saved.Contents;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Saves and loads sets, as one entry for each element in order of their indexes:
 *
 * <pre>
 * a name   | length: 4 bytes | UTF-8 | first: 4 bytes |
 * a long   | 8 bytes | first: 4 bytes |
 * </pre>
 *
 * <p>{@code first} is the index of the group's first member. So the bytes depend on neither the
 * shape of the trees nor the seed of the hash. The hash table is not saved: it is built at its full
 * size once the whole stream has proved sound. The format is a stored one, and is in the manual.
 */
final class SavedSets {
  /** Starts the entry of an element, and returns its buffer, with room left for {@code first}. */
  private interface KeyWriter {
    ByteBuffer write(int index) throws IOException;
  }

  private SavedSets() {}

  static void save(NameHashTable names, Forest forest, OutputStream out) throws IOException {
    BlockWriter blocks = new BlockWriter(out, Contents.NAMES);
    writeEntries(forest, index -> {
      byte[] name = names.nameOf(index);
      return blocks.entry(name.length + 2 * Integer.BYTES).putInt(name.length).put(name);
    });
    blocks.finish();
  }

  static void save(LongHashTable keys, Forest forest, OutputStream out) throws IOException {
    BlockWriter blocks = new BlockWriter(out, Contents.LONGS);
    writeEntries(
        forest, index -> blocks.entry(Long.BYTES + Integer.BYTES).putLong(keys.keyOf(index)));
    blocks.finish();
  }

  private static void writeEntries(Forest forest, KeyWriter keys) throws IOException {
    // For each root, one more than the index of its group's first member; 0 until that is met.
    int[] firsts = new int[forest.count()];
    for (int index = 0; index < firsts.length; index++) {
      int root = forest.rootOf(index);
      if (firsts[root] == 0) {
        firsts[root] = index + 1;
      }
      keys.write(index).putInt(firsts[root] - 1);
    }
  }

  /** Fills an empty table and forest. */
  static void load(NameHashTable names, Forest forest, InputStream in) throws IOException {
    Consumer<ByteBuffer> readName = block -> {
      int length = block.getInt();
      checkArgument(length >= 0 && length <= block.remaining(), "its length is %s", length);
      int offset = block.arrayOffset() + block.position();
      ByteSlices.checkUtf8(block.array(), offset, length);
      names.append(block.array(), offset, length);
      block.position(block.position() + length);
    };
    readEntries(new BlockReader(in, Contents.NAMES), forest, readName, names::indexAppended);
  }

  /** Fills an empty table and forest. */
  static void load(LongHashTable keys, Forest forest, InputStream in) throws IOException {
    readEntries(
        new BlockReader(in, Contents.LONGS),
        forest,
        block -> keys.append(forest.count(), block.getLong()),
        () -> keys.indexAppended(forest.count()));
  }

  private static void readEntries(
      BlockReader blocks, Forest forest, Consumer<ByteBuffer> readKey, BooleanSupplier indexKeys)
      throws IOException {
    try {
      for (ByteBuffer block = blocks.next(); block.hasRemaining(); block = blocks.next()) {
        while (block.hasRemaining()) {
          readKey.accept(block);
          addMember(forest, block.getInt());
        }
      }
    } catch (BufferUnderflowException pastTheBlock) {
      throw blocks.damaged("element " + forest.count() + " passes the end of its block");
    } catch (IllegalArgumentException fault) {
      throw blocks.damaged("element " + forest.count() + ": " + fault.getMessage());
    }
    if (!indexKeys.getAsBoolean()) {
      throw blocks.damaged("an element occurs twice");
    }
  }

  /** A first member stays the root, as its tree is never the smaller. */
  private static void addMember(Forest forest, int first) {
    int index = forest.count();
    checkArgument(
        first == index || (first >= 0 && first < index && forest.isRoot(first)),
        "%s is not the first member of a group",
        first);
    forest.growTo(index + 1);
    if (first != index) {
      forest.join(first, index);
    }
  }
}
