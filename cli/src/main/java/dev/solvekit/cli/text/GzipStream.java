package dev.solvekit.cli.text;

import com.google.common.io.ByteStreams;
import com.google.common.io.CountingInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Gzip that loses nothing silently. The JDK's reader ignores what follows the last whole member,
 * and takes a pause in a pipe for the end.
 */
final class GzipStream extends GZIPInputStream {
  private static final int TRAILER_BYTES = 8;

  private final CountingInputStream source;
  private long countAtLastFill;

  private GzipStream(CountingInputStream source) throws IOException {
    super(new NeverIdle(source), 1 << 16);
    this.source = source;
  }

  static InputStream open(InputStream compressed) throws IOException {
    try {
      return new GzipStream(new CountingInputStream(compressed));
    } catch (EOFException | ZipException fault) {
      throw damaged(fault);
    }
  }

  @Override
  protected void fill() throws IOException {
    super.fill();
    countAtLastFill = source.getCount();
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    try {
      int count = super.read(buffer, offset, length);
      if (count < 0) {
        ByteStreams.exhaust(source);
        if (source.getCount() > countAtLastFill - inf.getRemaining() + TRAILER_BYTES) {
          throw new UnreadableFileException("other data follows the end of the gzip data");
        }
      }
      return count;
    } catch (EOFException | ZipException fault) {
      throw damaged(fault);
    }
  }

  private static IOException damaged(IOException fault) {
    return new UnreadableFileException(
        fault instanceof EOFException
            ? "the gzip data is cut short"
            : "the gzip data is damaged: " + fault.getMessage());
  }

  /** Makes the JDK's reader always look for another member. */
  private static final class NeverIdle extends FilterInputStream {
    NeverIdle(InputStream in) {
      super(in);
    }

    @Override
    public int available() {
      return 1;
    }
  }
}
