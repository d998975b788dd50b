package dev.solvekit.cli.text;

import java.io.IOException;

/** A file that is damaged or is no text at all: bad input, with no line to point at. */
public final class UnreadableFileException extends IOException {
  private static final long serialVersionUID = 1;

  UnreadableFileException(String problem) {
    super(problem);
  }
}
