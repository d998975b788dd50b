package dev.solvekit.simulation.permutation;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A group as a chain of ever smaller groups. Each level picks a base point and knows a way back to
 * it from every point of its orbit; the next level is the group that keeps that point still. So a
 * member can be undone level by level, and the order is the product of the orbits' sizes.
 *
 * <p>Permutations are arrays of images here, all of one length. Never changed once built.
 */
final class StabiliserChain {
  private final int degree;
  private final List<Level> levels = new ArrayList<>();

  StabiliserChain(List<Permutation> generators, Meter meter) {
    degree = generators.stream().mapToInt(Permutation::degree).max().orElse(0);
    for (Permutation generator : generators) {
      meter.check();
      if (addUnlessMember(0, generator.images(degree), meter)) {
        complete(meter);
      }
    }
  }

  BigInteger order() {
    return levels.stream()
        .map(level -> BigInteger.valueOf(level.waysOut.size()))
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  boolean contains(Permutation permutation) {
    return permutation.degree() <= degree && undoes(0, permutation.images(degree), () -> {});
  }

  /**
   * Tries every generator of each level at every point of its orbit. It always works on the deepest
   * level that has such a pair left, so the levels below are complete and can be trusted to know
   * their members.
   */
  private void complete(Meter meter) {
    int depth = 0;
    while (depth >= 0) {
      int[] roundTrip = levels.get(depth).nextRoundTrip(meter);
      if (roundTrip == null) {
        depth--;
      } else if (addUnlessMember(depth + 1, roundTrip, meter)) {
        depth++;
      }
    }
  }

  private boolean addUnlessMember(int depth, int[] permutation, Meter meter) {
    if (undoes(depth, permutation.clone(), meter::tick)) {
      return false;
    }
    if (depth == levels.size()) {
      levels.add(new Level(firstMoved(permutation), degree, meter.memory()));
    }
    meter.memory().reserve((long) degree * Integer.BYTES);
    levels.get(depth).generators.add(new Generator(permutation));
    return true;
  }

  /** Returns whether the levels from {@code depth} on can undo {@code rest}, which is used up. */
  private boolean undoes(int depth, int[] rest, Runnable beforeProduct) {
    for (Level level : levels.subList(depth, levels.size())) {
      if (rest[level.base] != level.base) {
        int[] wayBack = level.waysBack[rest[level.base]];
        if (wayBack == null) {
          return false;
        }
        beforeProduct.run();
        multiply(rest, wayBack, rest);
      }
    }
    return firstMoved(rest) == degree;
  }

  /** Returns the least point that moves, or the length if none does. */
  private static int firstMoved(int[] images) {
    int point = 0;
    while (point < images.length && images[point] == point) {
      point++;
    }
    return point;
  }

  private static int[] multiply(int[] first, int[] second, int[] product) {
    for (int point = 0; point < product.length; point++) {
      product[point] = second[first[point]];
    }
    return product;
  }

  private static final class Generator {
    final int[] images;

    /** At how many points of the orbit it has been tried. */
    int tried;

    Generator(int[] images) {
      this.images = images;
    }
  }

  private static final class Level {
    final int base;
    final List<Generator> generators = new ArrayList<>();

    /** For each point of the orbit, in order of discovery, a member that sends the base there. */
    final List<int[]> waysOut = new ArrayList<>();

    /** By point, the inverse of its way out; null outside the orbit. */
    final int[] @Nullable [] waysBack;

    Level(int base, int degree, Memory memory) {
      this.base = base;
      this.waysBack = memory.allocate(degree, Memory.REFERENCE_BYTES, int[][]::new);
      addToOrbit(Permutation.identity().images(degree), memory);
    }

    /**
     * Returns the next product of a way out, a generator and a way back, or null if all have been
     * made. These keep the base still, and by Schreier's lemma they generate the next level.
     */
    int @Nullable [] nextRoundTrip(Meter meter) {
      for (Generator generator; (generator = untried()) != null; ) {
        meter.tick();
        int[] trip =
            multiply(waysOut.get(generator.tried++), generator.images, new int[waysBack.length]);
        int[] wayBack = waysBack[trip[base]];
        if (wayBack != null) {
          meter.tick();
          return multiply(trip, wayBack, trip);
        }
        addToOrbit(trip, meter.memory());
      }
      return null;
    }

    private @Nullable Generator untried() {
      for (Generator generator : generators) {
        if (generator.tried < waysOut.size()) {
          return generator;
        }
      }
      return null;
    }

    private void addToOrbit(int[] wayOut, Memory memory) {
      memory.reserve(2L * wayOut.length * Integer.BYTES);
      waysOut.add(wayOut);
      waysBack[wayOut[base]] = Permutation.inverseOf(wayOut);
    }
  }
}
