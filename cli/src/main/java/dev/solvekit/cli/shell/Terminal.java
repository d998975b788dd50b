package dev.solvekit.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The three standard streams.
 *
 * @param isWatched whether standard error is a terminal, which only the launcher can tell
 */
public record Terminal(InputStream in, OutputStream out, PrintStream err, boolean isWatched) {
  /** Bypasses {@code System.out}, which hides a full disk and a closed pipe. */
  public static Terminal ofProcess() {
    return new Terminal(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        Boolean.getBoolean("solvekit.terminal"));
  }

  /** Writes {@code message} to standard error as one line, whatever it quotes from the input. */
  public void tell(String message) {
    err.print(CharMatcher.javaIsoControl().replaceFrom(message, ' ') + "\n");
    err.flush();
  }
}
