package dev.solvekit.examples.recipes;

import dev.solvekit.backtracking.Choices;
import dev.solvekit.backtracking.Scored;
import java.util.Arrays;

/**
 * There are 0 to 1000 homes and 1 to 30 shops. They are points {row, column} with coordinates from
 * 0 to 1000, and may coincide. The distance of two points is the difference of their rows plus that
 * of their columns. Exactly {@code keep} shops (1 or more) stay open. Returns the lowest possible
 * sum of each home's distance to its nearest open shop, or -1 if there are fewer than {@code keep}
 * shops.
 */
public final class BestShops {
  private BestShops() {}

  public static long solve(int[][] homes, int[][] shops, int keep) {
    int[][] distances = Arrays.stream(shops)
        .map(shop -> Arrays.stream(homes)
            .mapToInt(home -> Math.abs(shop[0] - home[0]) + Math.abs(shop[1] - home[1]))
            .toArray())
        .toArray(int[][]::new);
    // The buffer holds each home's distance to the nearest shop chosen so far.
    return Choices.combinations(shops.length, keep)
        .carryingBuffer(() -> new int[homes.length], (before, at, after) -> {
          int[] toShop = distances[at.last()];
          int[] nearest = at.size() == 1 ? toShop : before;
          for (int home = 0; home < after.length; home++) {
            after[home] = Math.min(nearest[home], toShop[home]);
          }
        })
        .minimize(at -> {
          int sum = 0;
          for (int distance : at.state()) {
            sum += distance;
          }
          return sum;
        })
        .map(Scored::score)
        .orIfImpossible(-1L);
  }
}
