package dev.solvekit.cli.judge.problems;

import dev.solvekit.core.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Random choices for the generators. */
final class RandomChoices {
  private RandomChoices() {}

  /** Returns the cells of a square board in random order. */
  static List<Cell> shuffledCells(int side, Random random) {
    List<Cell> cells = new ArrayList<>();
    for (int index = 0; index < side * side; index++) {
      cells.add(Cell.of(index / side, index % side));
    }
    Collections.shuffle(cells, random);
    return cells;
  }

  /**
   * Returns the best of some candidates. A board drawn just once is nearly always trivial: over at
   * once, or never.
   */
  static <T> T best(int tries, Supplier<T> candidate, ToLongFunction<T> interest) {
    record Rated<T>(T candidate, long interest) {}
    return Stream.generate(candidate)
        .limit(tries)
        .map(drawn -> new Rated<>(drawn, interest.applyAsLong(drawn)))
        .max(Comparator.comparingLong(Rated::interest))
        .orElseThrow()
        .candidate();
  }
}
