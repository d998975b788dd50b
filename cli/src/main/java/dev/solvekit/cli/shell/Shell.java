package dev.solvekit.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Comparators;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.UnreadableFileException;
import dev.solvekit.core.InputFormatException;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a running command reads from and writes to. For the command's own thread. */
public final class Shell implements AutoCloseable {
  /** What to do with an open file. */
  @FunctionalInterface
  public interface Reading<T> {
    T from(InputFile input) throws IOException;
  }

  private final Terminal terminal;
  private final Progress progress;
  private final Output out;

  /** The second results, which are written and wait for the first. */
  private final List<Output> others = new ArrayList<>();

  private Runnable beforeWaiting = () -> {};
  private ExitStatus status = ExitStatus.ANSWERED;

  Shell(Terminal terminal, @Nullable Path outputFile) {
    this.terminal = terminal;
    this.progress = new Progress(terminal, System::nanoTime);
    this.out = outputFile == null || outputFile.toString().equals("-")
        ? Output.toStandardOutput(terminal, progress::erase)
        : Output.to(outputFile, terminal, progress::erase);
  }

  /** Returns where the results go. */
  public Output out() {
    return out;
  }

  public Progress progress() {
    return progress;
  }

  /** Has {@code action} run whenever the input pauses, to print the answers that are held back. */
  public void beforeWaiting(Runnable action) {
    beforeWaiting = action;
  }

  /** Says something on standard error. */
  public void tell(String message) {
    out.flush();
    progress.erase();
    terminal.tell(message);
  }

  /** Reports a failure that spoils one answer; the command goes on, and ends with its status. */
  public void report(CommandFailure failure) {
    tell(failure.line());
    endWith(failure.status());
  }

  /** Sets the exit status, unless a graver one is set. */
  public void endWith(ExitStatus newStatus) {
    status = Comparators.max(status, newStatus);
  }

  /** Writes a second result, such as a picture. It appears with the first, whole or not at all. */
  public void writeFile(Path file, String text) {
    writeFileBy(file, output -> output.print(text));
  }

  /** Has {@code writer} write a second result, which appears as {@link #writeFile} says. */
  public void writeFileBy(Path file, Consumer<Output> writer) {
    Output output = Output.to(file, terminal, progress::erase);
    others.add(output);
    output.insistApartFrom(out);
    if (output.isStream()) {
      // Both may be one stream, in which the first result stands first.
      out.flush();
    }
    try {
      writer.accept(output);
      output.finish();
    } catch (Output.PipeClosed readerLeft) {
      throw readerLeft.failure;
    }
  }

  /**
   * Reads {@code file}, or standard input if that is null or {@code -}, as UTF-8 or as its
   * byte-order mark says. An {@link InputFormatException} out of {@code reading} ends the command
   * with the file's name and the place.
   */
  public <T> T read(@Nullable String file, Reading<T> reading) {
    String path = file == null ? "-" : file;
    String name = path.equals("-") ? "<stdin>" : path;
    try (InputStream bytes = new Watched(path)) {
      return reading.from(InputFile.open(name, bytes, UTF_8));
    } catch (InputFormatException fault) {
      throw CommandFailure.badInput(name, fault);
    } catch (IOException fault) {
      throw unreadable(name, fault);
    } catch (UncheckedIOException fault) {
      throw unreadable(name, fault.getCause() == null ? new IOException(fault) : fault.getCause());
    }
  }

  private static CommandFailure unreadable(String name, IOException fault) {
    return fault instanceof UnreadableFileException
        ? CommandFailure.badInput(name, CommandFailure.why(fault))
        : CommandFailure.io(name, "read", fault);
  }

  private static InputStream openFile(String file) {
    Path path = Path.of(file);
    if (Files.isDirectory(path)) {
      throw CommandFailure.badInput(file, "expected a file, found a folder");
    }
    try {
      path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
      // Unlike Files.newInputStream, this can tell how much is available in a named pipe.
      return new FileInputStream(file);
    } catch (IOException fault) {
      throw CommandFailure.badInput(file, CommandFailure.why(fault));
    }
  }

  /** Makes the output files appear, once all of them are written. */
  ExitStatus finish() {
    out.finish();
    commitOthers();
    out.commit();
    return status;
  }

  void commitOthers() {
    others.forEach(Output::commit);
  }

  @Override
  public void close() {
    progress.close();
    others.forEach(Output::close);
    out.close();
  }

  /** Input that moves the progress bar, and shows the answers so far before it waits for more. */
  private final class Watched extends FilterInputStream {
    private final boolean isStandardInput;
    private final long size;
    private long position;

    Watched(String file) {
      super(file.equals("-") ? terminal.in() : openFile(file));
      isStandardInput = file.equals("-");
      size = isStandardInput ? 0 : Path.of(file).toFile().length();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
      try {
        if (in.available() == 0) {
          beforeWaiting.run();
          out.flush();
        }
        int count = in.read(buffer, offset, length);
        position += Math.max(count, 0);
        if (size > 0) {
          progress.show(position, size);
        }
        return count;
      } catch (IOException fault) {
        // Unchecked, so that it is not taken for a fault in gzip data.
        throw new UncheckedIOException(fault);
      }
    }

    @Override
    public void close() throws IOException {
      if (!isStandardInput) {
        in.close();
      }
    }
  }
}
