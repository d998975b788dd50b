package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.shell.Options;
import java.util.OptionalInt;
import java.util.Random;

/** A number in an input: the range that we solve, and the narrower one that the judge promises. */
record Quantity(String name, int min, int max, int judgesMin, int judgesMax) {
  static Quantity between(String name, int min, int max) {
    return new Quantity(name, min, max, min, max);
  }

  static Quantity atLeast(String name, int min) {
    return between(name, min, Integer.MAX_VALUE);
  }

  Quantity judged(int newMin, int newMax) {
    return new Quantity(name, min, max, newMin, newMax);
  }

  /** RandomChoices a value that the judge allows. */
  int draw(Random random) {
    return judgesMin + random.nextInt(judgesMax - judgesMin + 1);
  }

  /** Returns the value of {@code --size}, which the judge must allow, or else {@code usual}. */
  int size(OptionalInt given, int usual) {
    return (int) Options.inRange("--size", given.orElse(usual), judgesMin, judgesMax);
  }
}
