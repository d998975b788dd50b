package dev.solvekit.cli.judge.problems;

import java.util.OptionalInt;
import java.util.Random;

/** One problem as the judge poses it: its input, its output and its limits. */
public interface Framing {
  /** Reads the whole input and solves it with the library. */
  Answer answer(JudgeInput input, Request request);

  /**
   * Returns an input within the judge's limits. {@link Random} is used because its sequence is
   * specified, so a seed gives the same input on every JDK.
   */
  String generate(Random random, OptionalInt size);
}
