package dev.solvekit.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/**
 * A command's results, in UTF-8 with LF. Buffered, and not thread-safe. A failure to write ends the
 * command, so no method here declares one.
 */
public final class Output extends OutputStream {
  private final byte[] buffer = new byte[1 << 16];
  private final String name;
  private final Destination destination;
  private final OutputStream sink;
  private final @Nullable DraftFile draft;
  private final Runnable beforeWriting;
  private int buffered;

  private Output(
      String name,
      Destination destination,
      OutputStream sink,
      @Nullable DraftFile draft,
      Runnable beforeWriting) {
    this.name = name;
    this.destination = destination;
    this.sink = sink;
    this.draft = draft;
    this.beforeWriting = beforeWriting;
  }

  static Output toStandardOutput(Terminal terminal, Runnable beforeWriting) {
    return new Output("<stdout>", Destination.STANDARD_OUTPUT, terminal.out(), null, beforeWriting);
  }

  static Output to(Path path, Terminal terminal, Runnable beforeWriting) {
    String name = path.toString();
    try {
      Destination destination = Destination.of(path);
      if (!destination.isFile()) {
        return new Output(name, destination, destination.openStream(terminal), null, beforeWriting);
      }
      DraftFile draft = new DraftFile(destination.path());
      return new Output(name, destination, draft.stream(), draft, () -> {});
    } catch (IOException fault) {
      throw CommandFailure.io(name, "write", fault);
    }
  }

  /** Ends the command if this and {@code other} are one file. */
  void insistApartFrom(Output other) {
    attempt(() -> {
      if (destination.collidesWith(other.destination)) {
        throw CommandFailure.usage(
            name + " would get two outputs, and one would be lost; give each a file of its own");
      }
    });
  }

  boolean isStream() {
    return draft == null;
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

  /** Writes the rest. After this, little can keep {@link #commit} from succeeding. */
  void finish() {
    flush();
    attempt(() -> {
      if (draft != null) {
        draft.sync();
      }
      closeSink();
    });
  }

  /** Makes a finished output file appear. */
  void commit() {
    if (draft != null) {
      attempt(draft::rename);
    }
  }

  /** Drops an output file that was not committed; a stream keeps what it was given. */
  @Override
  public void close() {
    try {
      if (draft == null) {
        flush();
      } else {
        draft.delete();
      }
      closeSink();
    } catch (IOException ignored) {
      // The command is failing already, for a reason that matters more.
    }
  }

  private void closeSink() throws IOException {
    if (!destination.path().equals(Destination.STANDARD_OUTPUT.path())) {
      sink.close();
    }
  }

  private void attempt(IORunnable step) {
    try {
      step.run();
    } catch (IOException fault) {
      throw CommandFailure.io(name, "write", fault);
    }
  }

  private void send(byte[] bytes, int offset, int length) {
    beforeWriting.run();
    try {
      sink.write(bytes, offset, length);
    } catch (IOException fault) {
      CommandFailure failure = CommandFailure.io(name, "write", fault);
      throw isClosedPipe(fault) ? new PipeClosed(failure) : failure;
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

    /** What to report where the reader's leaving is no good end. */
    final CommandFailure failure;

    PipeClosed(CommandFailure failure) {
      this.failure = failure;
    }
  }
}
