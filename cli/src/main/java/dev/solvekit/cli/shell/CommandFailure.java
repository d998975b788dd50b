package dev.solvekit.cli.shell;

import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.StopReason;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Ends a command with one line on standard error and an exit status. */
public final class CommandFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ExitStatus status;
  private final String line;

  private CommandFailure(ExitStatus status, String line) {
    super(line);
    this.status = status;
    this.line = line;
  }

  /** Options that cannot be used as given. */
  public static CommandFailure usage(String problem) {
    return new CommandFailure(ExitStatus.BAD_INPUT, "solvekit: " + problem);
  }

  /** A fault at a place in a file. */
  public static CommandFailure badInput(String file, InputFormatException fault) {
    return badInput(file + ":" + fault.line() + ":" + fault.column(), fault.problem());
  }

  /** A fault of a whole file. */
  public static CommandFailure badInput(String file, String problem) {
    return new CommandFailure(ExitStatus.BAD_INPUT, file + ": " + problem);
  }

  /** A limit was met; {@code where} is a file, or a place in one. */
  public static CommandFailure stopped(String where, StopReason reason) {
    return new CommandFailure(ExitStatus.STOPPED, where + ": stopped: " + advice(reason));
  }

  static CommandFailure io(String file, String action, IOException cause) {
    return new CommandFailure(ExitStatus.FAILED, file + ": cannot " + action + ": " + why(cause));
  }

  static String why(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    String message =
        cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage();
    return Objects.requireNonNullElse(message, cause.getClass().getSimpleName());
  }

  private static String advice(StopReason reason) {
    return switch (reason) {
      case TIME -> "the time of --timeout is up";
      case NODES -> "the nodes of --max-nodes are spent";
      case MEMORY ->
        "out of memory in a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
            + " MB; allow more with JAVA_OPTS=-Xmx<size>";
      case CANCELLED, INTERRUPTED -> "interrupted";
      case CAP, VISITOR -> "the cap was reached";
    };
  }

  ExitStatus status() {
    return status;
  }

  String line() {
    return line;
  }
}
