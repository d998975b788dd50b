package dev.solvekit.cli.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Unpacks gzip of any number of members, and reports its faults as bad input. */
final class Gzip {
  private Gzip() {}

  /** A failure to read {@code packed} itself must be unchecked, or it is blamed on the data. */
  static InputStream unpack(InputStream packed) throws IOException {
    try {
      return new ProxyInputStream(GzipCompressorInputStream.builder()
          .setInputStream(packed)
          .setDecompressConcatenated(true)
          .get()) {
        @Override
        protected void handleIOException(IOException fault) throws IOException {
          throw inOurWords(fault);
        }
      };
    } catch (IOException fault) {
      throw inOurWords(fault);
    }
  }

  private static IOException inOurWords(IOException fault) {
    String message = String.valueOf(fault.getMessage());
    return new UnreadableFileException(
        fault instanceof EOFException
            ? "the gzip data is cut short"
            : message.startsWith("Unexpected data after")
                ? "other data follows the end of the gzip data"
                : "the gzip data is damaged: " + message);
  }
}
