package dev.solvekit.cli.shell;

import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * A command that does work, as opposed to one that only groups others. It gets {@code --output},
 * and whatever it throws becomes one line on standard error and an exit status.
 */
public abstract class Subcommand {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the results to FILE, whole or not at all.")
  private @Nullable Path outputFile;

  /** Does the work. An output file appears only if this returns normally. */
  protected abstract void run(Shell shell) throws IOException;

  /** Returns a command that prints {@code text}, such as the help, and fails if it cannot. */
  public static Subcommand printing(String text) {
    return new Subcommand() {
      @Override
      protected void run(Shell shell) {
        shell.out().print(text);
      }
    };
  }

  public final ExitStatus execute(Terminal terminal) {
    CommandFailure failure;
    try (Shell shell = new Shell(terminal, outputFile)) {
      return runToTheEnd(shell);
    } catch (Output.PipeClosed readerLeft) {
      return ExitStatus.ANSWERED;
    } catch (CommandFailure thrown) {
      failure = thrown;
    } catch (StoppedException stopped) {
      failure = CommandFailure.stopped("solvekit", stopped.reason());
    } catch (OutOfMemoryError full) {
      failure = CommandFailure.stopped("solvekit", StopReason.MEMORY);
    } catch (IOException broken) {
      failure = CommandFailure.io("solvekit", "go on", broken);
    } catch (UncheckedIOException broken) {
      failure = CommandFailure.io("solvekit", "go on", new IOException(broken.getMessage()));
    }
    terminal.tell(failure.line());
    return failure.status();
  }

  private ExitStatus runToTheEnd(Shell shell) throws IOException {
    try {
      run(shell);
      return shell.finish();
    } catch (Output.PipeClosed readerLeft) {
      shell.commitOthers();
      throw readerLeft;
    }
  }
}
