package dev.solvekit.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A command's results, in UTF-8 with LF. Buffered, and not thread-safe. A failure to write ends the
 * command, so no method here declares one.
 */
public final class Output extends OutputStream {
  private final byte[] buffer = new byte[1 << 16];
  private final String name;
  private final OutputStream sink;
  private final @Nullable PendingFile file;
  private final Runnable beforeWriting;
  private int buffered;

  private Output(
      String name, OutputStream sink, @Nullable PendingFile file, Runnable beforeWriting) {
    this.name = name;
    this.sink = sink;
    this.file = file;
    this.beforeWriting = beforeWriting;
  }

  static Output toStandardOutput(OutputStream sink, Runnable beforeWriting) {
    return new Output("<stdout>", sink, null, beforeWriting);
  }

  static Output toFile(Path path) {
    try {
      PendingFile file = PendingFile.create(path);
      return new Output(path.toString(), file.stream(), file, () -> {});
    } catch (IOException fault) {
      throw CommandFailure.io(path.toString(), "write", fault);
    }
  }

  public void print(CharSequence text) {
    byte[] bytes = text.toString().getBytes(UTF_8);
    write(bytes, 0, bytes.length);
  }

  public void println(CharSequence line) {
    print(line);
    write('\n');
  }

  @Override
  public void write(int oneByte) {
    if (buffered == buffer.length) {
      flush();
    }
    buffer[buffered++] = (byte) oneByte;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (length > buffer.length - buffered) {
      flush();
    }
    if (length > buffer.length) {
      send(bytes, offset, length);
    } else {
      System.arraycopy(bytes, offset, buffer, buffered, length);
      buffered += length;
    }
  }

  @Override
  public void flush() {
    int length = buffered;
    buffered = 0;
    if (length > 0) {
      send(buffer, 0, length);
    }
  }

  /** Makes an output file appear. */
  void commit() {
    flush();
    try {
      if (file != null) {
        file.commit();
      }
    } catch (IOException fault) {
      throw CommandFailure.io(name, "write", fault);
    }
  }

  /** Drops an output file that was not committed; standard output keeps what it was given. */
  @Override
  public void close() {
    if (file == null) {
      flush();
    } else {
      file.discard();
    }
  }

  private void send(byte[] bytes, int offset, int length) {
    beforeWriting.run();
    try {
      sink.write(bytes, offset, length);
    } catch (IOException fault) {
      throw isClosedPipe(fault) ? new PipeClosed() : CommandFailure.io(name, "write", fault);
    }
  }

  /** Java tells a closed pipe only by the system's message, so learn it in the user's language. */
  private static boolean isClosedPipe(IOException fault) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel unheard = pipe.sink()) {
        unheard.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException closedPipe) {
      return Objects.equals(closedPipe.getMessage(), fault.getMessage());
    }
  }

  /** Nobody reads the results any more, as after {@code | head}. */
  static final class PipeClosed extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
