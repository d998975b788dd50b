package dev.solvekit.unionfind.saved;

import static dev.solvekit.unionfind.saved.BlockWriter.BLOCK_BYTES;
import static dev.solvekit.unionfind.saved.BlockWriter.VERSION;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * Reads what a {@link BlockWriter} wrote, and not a byte more. It hands out a block only once its
 * checksum is right, and allocates only for bytes that have arrived, whatever a length claims.
 */
public final class BlockReader {
  private final InputStream in;
  private final CRC32C checksum = new CRC32C();
  private final byte[] buffer = new byte[BLOCK_BYTES];
  private long position;

  /** Reads the header, and refuses any but that of {@code expected}. */
  public BlockReader(InputStream in, Contents expected) throws IOException {
    this.in = in;
    byte[] magic = BlockWriter.magic();
    byte[] start = in.readNBytes(magic.length);
    position = start.length;
    if (!Arrays.equals(start, Arrays.copyOf(magic, start.length))) {
      throw new IOException("not saved disjoint sets: the magic number 'SolveKit' is missing");
    }
    checksum.update(start);
    int version = readSummed(Integer.BYTES).getInt();
    if (version > VERSION) {
      throw new IOException("the saved sets are of the later version " + version
          + ", and this library reads up to version " + VERSION);
    }
    if (version < 1) {
      throw damaged("there is no version " + version);
    }
    checkContents(readSummed(Integer.BYTES).getInt(), expected);
  }

  private void checkContents(int code, Contents expected) throws IOException {
    if (code == expected.code) {
      return;
    }
    for (Contents other : Contents.values()) {
      if (code == other.code) {
        throw new IOException(
            "the saved sets are " + other.className + ", not " + expected.className);
      }
    }
    throw damaged("there is no kind of element " + code);
  }

  /** Returns the next block, which is empty at the end and valid until the next call. */
  public ByteBuffer next() throws IOException {
    int length = readSummed(Integer.BYTES).getInt();
    verify();
    if (length < 0) {
      throw damaged("a block has the length " + length);
    }
    ByteBuffer block = readSummed(length);
    if (length > 0) {
      verify();
    }
    return block;
  }

  /** Returns the error for a fault in what has been read. */
  public IOException damaged(String fault) {
    return new IOException("the saved sets are damaged before byte " + position + ": " + fault);
  }

  private void verify() throws IOException {
    byte[] stated = in.readNBytes(Integer.BYTES);
    advance(stated.length, Integer.BYTES);
    if (ByteBuffer.wrap(stated).getInt() != (int) checksum.getValue()) {
      throw damaged("a checksum does not match");
    }
  }

  private ByteBuffer readSummed(int length) throws IOException {
    byte[] bytes = length <= buffer.length ? buffer : in.readNBytes(length);
    advance(length <= buffer.length ? in.readNBytes(buffer, 0, length) : bytes.length, length);
    checksum.update(bytes, 0, length);
    return ByteBuffer.wrap(bytes, 0, length);
  }

  private void advance(int found, int wanted) throws EOFException {
    position += found;
    if (found < wanted) {
      throw new EOFException("the saved sets are cut short after " + position + " bytes");
    }
  }
}
