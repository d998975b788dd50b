package dev.solvekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.solvekit.cli.shell.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** A finished run of the command in this JVM. */
public record Run(int status, String out, String err) {
  /** Runs {@code commandLine}, split at spaces, with {@code input} on standard input. */
  public static Run of(String commandLine, String input) {
    return of(input.getBytes(UTF_8), split(commandLine));
  }

  public static Run of(byte[] input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(
        new ByteArrayInputStream(input), out, new PrintStream(err, true, UTF_8), false);
    int status = Main.run(terminal, arguments);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Returns the run that prints {@code out}, says nothing else and ends with status 0. */
  public static Run answering(String out) {
    return new Run(0, out, "");
  }

  /** Returns the run that prints nothing, says {@code errorLine} and ends with status 2. */
  public static Run refusing(String errorLine) {
    return new Run(2, "", errorLine + "\n");
  }

  private static String[] split(String commandLine) {
    return Splitter.on(' ').omitEmptyStrings().splitToList(commandLine).toArray(String[]::new);
  }
}
