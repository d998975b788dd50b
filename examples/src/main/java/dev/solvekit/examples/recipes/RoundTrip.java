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
    StateDp trips = StateDp.over(Axis.subsetsOf(home), Axis.between(0, home)).sweep();
    OptionTable wayHome = trips.minimize((at, toSee, city) -> {
      if (toSee == 0 && (fares[city][home] > 0 || city == home)) {
        at.option(fares[city][home]);
      } else if ((toSee & 1 << city) == 0) {
        for (int rest = toSee; rest != 0; rest &= rest - 1) {
          int next = Integer.numberOfTrailingZeros(rest);
          if (fares[city][next] > 0) {
            at.option(fares[city][next]).plus(toSee ^ 1 << next, next);
          }
        }
      }
    });
    return wayHome.get((1 << home) - 1, home).orElse(-1);
  }
}
