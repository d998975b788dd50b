package dev.solvekit.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * Text of any encoding as UTF-8. Where the source is malformed, this ends with a byte that is not
 * UTF-8, so that the reader, which knows the line and column, reports it like any other.
 */
final class Transcoder extends InputStream {
  private static final byte NEVER_UTF8 = (byte) 0xFF;

  private final InputStream source;
  private final CharsetDecoder decoder;
  private final ByteBuffer undecoded = ByteBuffer.allocate(1 << 15);
  private final CharBuffer decoded = CharBuffer.allocate(1 << 17);
  private ByteBuffer ready = ByteBuffer.allocate(0);
  private boolean isFinished;

  Transcoder(InputStream source, Charset encoding) {
    this.source = source;
    this.decoder = encoding.newDecoder();
  }

  @Override
  public int read() throws IOException {
    return refill() ? ready.get() & 0xFF : -1;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (!refill()) {
      return -1;
    }
    int count = Math.min(length, ready.remaining());
    ready.get(buffer, offset, count);
    return count;
  }

  private boolean refill() throws IOException {
    while (!ready.hasRemaining() && !isFinished) {
      int count = source.read(undecoded.array(), undecoded.position(), undecoded.remaining());
      undecoded.position(undecoded.position() + Math.max(count, 0)).flip();
      CoderResult result = decoder.decode(undecoded, decoded.clear(), count < 0);
      undecoded.compact();
      ready = UTF_8.encode(decoded.flip());
      if (result.isError()) {
        ready = ByteBuffer.allocate(ready.remaining() + 1)
            .put(ready)
            .put(NEVER_UTF8)
            .flip();
      }
      isFinished = count < 0 || result.isError();
    }
    return ready.hasRemaining();
  }
}
