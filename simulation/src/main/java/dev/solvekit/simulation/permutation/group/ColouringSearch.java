package dev.solvekit.simulation.permutation.group;

import dev.solvekit.core.internal.Meter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Finds a member that carries a colouring to the goal, and counts the colourings that have one.
 * This is backtrack search through a stabiliser chain (C. C. Sims, "Computation with permutation
 * groups", 1971): at each level, some point of the right colour is brought to the base.
 *
 * <p>Where all colours differ there is one choice a level, and it is plain sifting. Otherwise it
 * can take exponential time, which two rules keep rare. After a choice, each orbit of the next
 * level must hold the colours that the goal has there. And the members that keep the goal as it is
 * turn one good choice into several, so the last few choices need no trying once the others fail.
 *
 * <p>Immutable and thread-safe.
 */
final class ColouringSearch {
  private final int[] goal;

  /** By level, the number of points that the goal's own symmetries can send to the base. */
  private final int[] goodChoices;

  /** By level and point, its orbit in the next level; null where there is never a choice. */
  private final int[][] nextOrbits;

  /** By colour, a random number. Sums of these compare two sets of colours. */
  private final long[] fingerprints;

  ColouringSearch(StabiliserChain chain, List<Transversal> levels, int[] goal, Meter meter) {
    this.goal = goal;
    goodChoices = new int[levels.size()];
    nextOrbits = new int[levels.size()][];
    int colours = Arrays.stream(goal).max().orElse(0) + 1;
    fingerprints = new SplittableRandom(0).longs(colours).toArray();
    int[] counts = new int[colours];
    Arrays.stream(goal).forEach(colour -> counts[colour]++);
    Walk walk = new Walk(levels, meter);
    for (int depth = levels.size() - 1; depth >= 0; depth--) {
      Transversal level = levels.get(depth);
      if (counts[goal[level.base]] > 1) {
        meter.memory().reserve((long) goal.length * Integer.BYTES);
        nextOrbits[depth] = Images.orbitLabels(chain.generatorsAt(depth + 1), goal.length);
      }
      for (int point : level.orbit) {
        if (goal[point] == goal[level.base]
            && walk.choose(depth, goal, point, /* alone= */ point == level.base)
            && walk.finish(depth + 1) >= 0) {
          goodChoices[depth]++;
        }
      }
    }
  }

  /** Returns the number of members that keep the goal as it is. */
  BigInteger symmetries() {
    return Arrays.stream(goodChoices)
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  /** One thread's searches through {@code levels}, which are any transversals of the chain. */
  final class Walk {
    private final List<Transversal> levels;
    private final Meter meter;

    /** By depth: the colouring before that level's choice. */
    private final int[][] colourings;

    /** By depth: the index of the choice in the level's orbit, and how many more to try. */
    private final int[] chosen;

    private final int[] triesLeft;
    private final long[] surplus = new long[goal.length];

    Walk(List<Transversal> levels, Meter meter) {
      this.levels = levels;
      this.meter = meter;
      colourings = new int[levels.size() + 1][];
      Arrays.setAll(colourings, depth -> meter.memory().ints(goal.length));
      chosen = new int[levels.size()];
      triesLeft = new int[levels.size()];
    }

    /**
     * Returns the points whose ways back, level by level, carry {@code colouring} to the goal, or
     * null if there are none. They end as soon as the goal is reached.
     */
    int @Nullable [] toGoal(int[] colouring) {
      if (Arrays.stream(colouring).anyMatch(colour -> colour >= fingerprints.length)) {
        return null;
      }
      System.arraycopy(colouring, 0, colourings[0], 0, goal.length);
      int length = finish(0);
      if (length < 0) {
        return null;
      }
      int[] points = new int[length];
      Arrays.setAll(points, depth -> levels.get(depth).orbit[chosen[depth]]);
      return points;
    }

    /** Searches from the level {@code top}. Returns the depth of the goal, or -1. */
    private int finish(int top) {
      int depth = top;
      while (!Arrays.equals(colourings[depth], goal)) {
        if (depth < levels.size()) {
          chosen[depth] = -1;
          triesLeft[depth] = countChoices(depth) - goodChoices[depth] + 1;
        }
        while (depth == levels.size() || !chooseNext(depth)) {
          if (depth-- == top) {
            return -1;
          }
        }
        depth++;
      }
      return depth;
    }

    private int countChoices(int depth) {
      Transversal level = levels.get(depth);
      int count = 0;
      for (int point : level.orbit) {
        count += colourings[depth][point] == goal[level.base] ? 1 : 0;
      }
      return count;
    }

    private boolean chooseNext(int depth) {
      Transversal level = levels.get(depth);
      while (triesLeft[depth] > 0) {
        int point = level.orbit[++chosen[depth]];
        if (colourings[depth][point] == goal[level.base]) {
          triesLeft[depth]--;
          if (choose(depth, colourings[depth], point, nextOrbits[depth] == null)) {
            return true;
          }
        }
      }
      return false;
    }

    /**
     * Brings {@code point} to the base, and returns whether the goal may still be in reach. That is
     * not worth checking for a choice that stands {@code alone}.
     */
    private boolean choose(int depth, int[] before, int point, boolean alone) {
      meter.tick();
      int[] wayBack = levels.get(depth).waysBack[point];
      int[] after = colourings[depth + 1];
      for (int each = 0; each < after.length; each++) {
        after[wayBack[each]] = before[each];
      }
      return alone || orbitsMatch(after, nextOrbits[depth]);
    }

    private boolean orbitsMatch(int[] colouring, int[] orbits) {
      Arrays.fill(surplus, 0);
      for (int point = 0; point < colouring.length; point++) {
        surplus[orbits[point]] += fingerprints[colouring[point]] - fingerprints[goal[point]];
      }
      long any = 0;
      for (long difference : surplus) {
        any |= difference;
      }
      return any == 0;
    }
  }
}
