package dev.solvekit.unionfind.saved;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * Writes a header and then entries, in blocks. All numbers have four bytes, the highest first.
 *
 * <pre>
 * header       | "SolveKit" | version | contents |
 * each block   | length | checksum | whole entries: length bytes | checksum |
 * the end      | 0 | checksum |
 * </pre>
 *
 * <p>A checksum is the CRC-32C of all bytes before it but the other checksums. So a reader knows
 * that a length is sound before it allocates, and sees a block that is missing or out of order.
 */
public final class BlockWriter {
  static final int VERSION = 1;

  /** The most bytes in a block, unless its one entry is longer. */
  static final int BLOCK_BYTES = 1 << 16;

  private final OutputStream out;
  private final CRC32C checksum = new CRC32C();
  private ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);

  /** Writes the header. */
  public BlockWriter(OutputStream out, Contents contents) throws IOException {
    this.out = out;
    write(magic(), magic().length);
    write(bytesOf(VERSION), Integer.BYTES);
    write(bytesOf(contents.code), Integer.BYTES);
  }

  static byte[] magic() {
    return "SolveKit".getBytes(US_ASCII);
  }

  /** Returns the buffer into which the caller puts the next entry, of {@code length} bytes. */
  public ByteBuffer entry(int length) throws IOException {
    if (length > block.remaining()) {
      flushBlock();
      if (block.capacity() != Math.max(length, BLOCK_BYTES)) {
        block = ByteBuffer.allocate(Math.max(length, BLOCK_BYTES));
      }
    }
    return block;
  }

  /** Writes the last block and the end, and flushes the stream. */
  public void finish() throws IOException {
    flushBlock();
    writeChecked(bytesOf(0), Integer.BYTES);
    out.flush();
  }

  private void flushBlock() throws IOException {
    if (block.position() > 0) {
      writeChecked(bytesOf(block.position()), Integer.BYTES);
      writeChecked(block.array(), block.position());
      block.clear();
    }
  }

  private void writeChecked(byte[] bytes, int length) throws IOException {
    write(bytes, length);
    out.write(bytesOf((int) checksum.getValue()));
  }

  private void write(byte[] bytes, int length) throws IOException {
    checksum.update(bytes, 0, length);
    out.write(bytes, 0, length);
  }

  private static byte[] bytesOf(int number) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(number).array();
  }
}
