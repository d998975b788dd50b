package dev.solvekit.examples.recipes;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.OptionTable;
import dev.solvekit.dp.StateDp;

/**
 * Among 1 to 18 cities, {@code fares[a][b]} is the fare from a to b, from 1 to 10^6, or 0 if there
 * is no such road; the way back may differ, and {@code fares[a][a]} is 0. Returns the lowest total
 * fare of a trip that leaves city 0, visits each other city exactly once and returns to city 0
 * (which is 0 for a single city), or -1 if there is no such trip.
 */
public final class RoundTrip {
  private RoundTrip() {}

  public static long solve(int[][] fares) {
    // The trip is a cycle, so the last city serves as home, and the others are the bits of a set.
    int home = fares.length - 1;
    Axis sets = Axis.subsetsOf(home);
    StateDp trips = StateDp.over(sets, Axis.between(0, home)).sweep();
    // The lowest fare from home through a set: to end in a city of it or, after all, at home.
    OptionTable lowest = trips.minimize((at, seen, city) -> {
      int before = seen & ~(1 << city);
      if (city == home ? seen != sets.max() : before == seen) {
        return;
      }
      if (before == 0 && (fares[home][city] > 0 || city == home)) {
        at.option(fares[home][city]);
      }
      for (int rest = before; rest != 0; rest &= rest - 1) {
        int from = Integer.numberOfTrailingZeros(rest);
        if (fares[from][city] > 0) {
          at.option(fares[from][city]).plus(before, from);
        }
      }
    });
    return lowest.get(sets.max(), home).orElse(-1);
  }
}
