package dev.solvekit.benchmarks.geometry;

import dev.solvekit.geometry.boxes.BoxSearch;

/** Runs other objectives first, so that the JIT cannot fit the engine to one problem. */
public final class OtherSearches {
  private OtherSearches() {}

  public static void load() {
    BoxSearch square = BoxSearch.over(1, 999).and(1, 999);
    for (int round = 0; round < 200; round++) {
      square.minimize(box -> box.low(0) - box.high(1));
      square.minimize(box -> Math.max(box.low(0) * box.low(1), 5000 - box.high(0)));
    }
  }
}
