package dev.solvekit.benchmarks.dp;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.StateDp;
import java.util.Arrays;
import java.util.Random;

/** Recurrences that every textbook has, by a sweep and by plain loops. */
public enum Textbook {
  KNAPSACK {
    @Override
    long swept() {
      return StateDp.over(Axis.between(0, WEIGHTS.length), Axis.between(0, CAPACITY))
          .sweep()
          .maximize((at, items, room) -> {
            if (items == 0) {
              at.option(0);
            } else {
              at.option(0).plus(items - 1, room);
              at.option(WORTHS[items - 1]).plus(items - 1, room - WEIGHTS[items - 1]);
            }
          })
          .get(WEIGHTS.length, CAPACITY)
          .orElseThrow();
    }

    @Override
    long plain() {
      long[] best = new long[CAPACITY + 1];
      for (int item = 0; item < WEIGHTS.length; item++) {
        for (int room = CAPACITY; room >= WEIGHTS[item]; room--) {
          best[room] = Math.max(best[room], best[room - WEIGHTS[item]] + WORTHS[item]);
        }
      }
      return best[CAPACITY];
    }
  },

  EDIT_DISTANCE {
    @Override
    long swept() {
      return StateDp.over(Axis.between(0, FIRST.length), Axis.between(0, SECOND.length))
          .sweep()
          .minimize((at, i, j) -> {
            if (i == 0 || j == 0) {
              at.option(i + j);
            } else {
              at.option(FIRST[i - 1] == SECOND[j - 1] ? 0 : 1).plus(i - 1, j - 1);
              at.option(1).plus(i - 1, j);
              at.option(1).plus(i, j - 1);
            }
          })
          .get(FIRST.length, SECOND.length)
          .orElseThrow();
    }

    @Override
    long plain() {
      int[] row = new int[SECOND.length + 1];
      Arrays.setAll(row, j -> j);
      for (int letter : FIRST) {
        int aboveLeft = row[0]++;
        int left = row[0];
        for (int j = 1; j < row.length; j++) {
          int replaced = aboveLeft + (letter == SECOND[j - 1] ? 0 : 1);
          aboveLeft = row[j];
          left = Math.min(Math.min(replaced, aboveLeft + 1), left + 1);
          row[j] = left;
        }
      }
      return row[SECOND.length];
    }
  },

  MATRIX_CHAIN {
    @Override
    long swept() {
      Axis first = Axis.below(SIDES.length - 1);
      return StateDp.over(first, Axis.below(first.size()))
          .sweep(first)
          .minimize((at, i, j) -> {
            if (i == j) {
              at.option(0);
            }
            for (int k = i; k < j; k++) {
              at.option((long) SIDES[i] * SIDES[k + 1] * SIDES[j + 1])
                  .plus(i, k)
                  .plus(k + 1, j);
            }
          })
          .get(0, first.max())
          .orElseThrow();
    }

    @Override
    long plain() {
      int count = SIDES.length - 1;
      long[][] best = new long[count][count];
      for (int i = count - 1; i >= 0; i--) {
        for (int j = i + 1; j < count; j++) {
          long least = Long.MAX_VALUE;
          for (int k = i; k < j; k++) {
            long product = (long) SIDES[i] * SIDES[k + 1] * SIDES[j + 1];
            least = Math.min(least, best[i][k] + best[k + 1][j] + product);
          }
          best[i][j] = least;
        }
      }
      return best[0][count - 1];
    }
  },

  /** The numbers up to a long one whose digits add up to a multiple of 100. */
  DIGITS {
    @Override
    long swept() {
      Axis places = Axis.between(0, LIMIT.length);
      return StateDp.over(places, Axis.below(DIVISOR), Axis.below(2))
          .sweep(places)
          .longsModulo(RecursiveMemo.MODULUS, (at, place, sum, tight) -> {
            if (place == LIMIT.length) {
              return sum == 0 ? 1 : 0;
            }
            long ways = 0;
            for (int digit = 0; digit <= (tight == 1 ? LIMIT[place] : 9); digit++) {
              ways +=
                  at.value(place + 1, (sum + digit) % DIVISOR, digit == LIMIT[place] ? tight : 0);
            }
            return ways;
          })
          .get(0, 0, 1);
    }

    @Override
    long plain() {
      long[][] later = new long[2][DIVISOR];
      later[0][0] = 1;
      later[1][0] = 1;
      for (int place = LIMIT.length - 1; place >= 0; place--) {
        long[][] here = new long[2][DIVISOR];
        for (int tight = 0; tight < 2; tight++) {
          for (int sum = 0; sum < DIVISOR; sum++) {
            long ways = 0;
            for (int digit = 0; digit <= (tight == 1 ? LIMIT[place] : 9); digit++) {
              ways += later[digit == LIMIT[place] ? tight : 0][(sum + digit) % DIVISOR];
            }
            here[tight][sum] = ways % RecursiveMemo.MODULUS;
          }
        }
        later = here;
      }
      return later[1][0];
    }
  },

  /** The expected throws, rounded down, until a coin has shown so many heads or so many tails. */
  EXPECTED_THROWS {
    @Override
    long swept() {
      return StateDp.over(Axis.between(0, THROWS), Axis.between(0, THROWS))
          .sweep()
          .doubles((at, heads, tails) -> heads == 0 || tails == 0
              ? 0
              : 1 + 0.6 * at.doubleValue(heads - 1, tails) + 0.4 * at.doubleValue(heads, tails - 1))
          .get(THROWS, THROWS * 2 / 3)
          .longValue();
    }

    @Override
    long plain() {
      double[] row = new double[THROWS + 1];
      for (int heads = 1; heads <= THROWS; heads++) {
        for (int tails = 1; tails <= THROWS; tails++) {
          row[tails] = 1 + 0.6 * row[tails] + 0.4 * row[tails - 1];
        }
      }
      return (long) row[THROWS * 2 / 3];
    }
  };

  private static final int CAPACITY = 100_000;
  private static final int DIVISOR = 100;
  private static final int THROWS = 3000;
  private static final int[] WEIGHTS = new Random(1).ints(200, 1, 2000).toArray();
  private static final int[] WORTHS = new Random(2).ints(200, 1, 100_000).toArray();
  private static final int[] FIRST = new Random(3).ints(4000, 0, 4).toArray();
  private static final int[] SECOND = new Random(4).ints(4000, 0, 4).toArray();
  private static final int[] SIDES = new Random(5).ints(401, 1, 500).toArray();
  private static final int[] LIMIT = new Random(6).ints(5000, 0, 10).toArray();

  abstract long swept();

  abstract long plain();
}
