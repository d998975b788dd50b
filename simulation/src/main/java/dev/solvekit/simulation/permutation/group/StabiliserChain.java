package dev.solvekit.simulation.permutation.group;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A group as a chain of ever smaller groups, by the deterministic Schreier-Sims method (C. C. Sims,
 * 1970, as in D. E. Knuth, "Efficient representation of perm groups", 1991). The level of point
 * <i>b</i> is the group that keeps all points below <i>b</i> still, and exists only if it moves
 * <i>b</i>. So a member can be undone level by level, which is called <i>sifting</i>, and the order
 * is the product of the orbits' sizes.
 *
 * <p>For degree <i>n</i> it takes at worst O(<i>n</i><sup>5</sup>) time and O(<i>n</i><sup>3</sup>)
 * memory. Never changed once built.
 */
final class StabiliserChain {
  private final int degree;

  /** In the order of their base points. */
  private final List<Level> levels = new ArrayList<>();

  StabiliserChain(List<int[]> generators, int degree, Meter meter) {
    this.degree = degree;
    for (int[] generator : generators) {
      meter.check();
      complete(addUnlessMember(0, generator, meter), meter);
    }
  }

  List<Transversal> transversals() {
    return levels.stream().map(Level::transversal).toList();
  }

  /** Returns generators of the group at a level, or of the trivial group after the last. */
  List<int[]> generatorsAt(int depth) {
    return depth == levels.size()
        ? List.of()
        : levels.get(depth).generators.stream().map(each -> each.images).toList();
  }

  /** Returns whether {@code images}, which is used up, is a member. */
  boolean contains(int[] images) {
    return sifts(0, images, () -> {});
  }

  /**
   * Tries every generator of each level at every point of its orbit. It always works on the deepest
   * level that has such a pair left, so the levels below are complete and can be trusted to know
   * their members.
   */
  private void complete(int deepest, Meter meter) {
    int depth = deepest;
    while (depth >= 0) {
      int[] schreierGenerator = levels.get(depth).nextSchreierGenerator(meter);
      depth = schreierGenerator == null
          ? depth - 1
          : addUnlessMember(depth + 1, schreierGenerator, meter);
    }
  }

  /**
   * Makes a generator of {@code images} at the levels from {@code from} down to that of the first
   * point that it moves. Returns the last of those, or {@code from - 1} if it was a member already.
   */
  private int addUnlessMember(int from, int[] images, Meter meter) {
    if (sifts(from, images.clone(), meter::tick)) {
      return from - 1;
    }
    meter.memory().reserve((long) degree * Integer.BYTES);
    int base = Images.firstMoved(images);
    int depth = from;
    for (; depth < levels.size() && levels.get(depth).base < base; depth++) {
      levels.get(depth).generators.add(new Generator(images));
    }
    if (depth == levels.size() || levels.get(depth).base > base) {
      Level level = new Level(base, degree, meter.memory());
      generatorsAt(depth).forEach(deeper -> level.generators.add(new Generator(deeper)));
      levels.add(depth, level);
    }
    levels.get(depth).generators.add(new Generator(images));
    return depth;
  }

  /** Returns whether the levels from {@code depth} on can undo {@code rest}, which is used up. */
  private boolean sifts(int depth, int[] rest, Runnable beforeProduct) {
    for (Level level : levels.subList(depth, levels.size())) {
      if (rest[level.base] != level.base) {
        int[] wayBack = level.waysBack[rest[level.base]];
        if (wayBack == null) {
          return false;
        }
        beforeProduct.run();
        Images.append(rest, wayBack, level.base);
      }
    }
    return Images.firstMoved(rest) == degree;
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
    final int[][] waysBack;

    Level(int base, int degree, Memory memory) {
      this.base = base;
      this.waysBack = memory.allocate(degree, Memory.REFERENCE_BYTES, int[][]::new);
      addToOrbit(Images.identity(degree), memory);
    }

    Transversal transversal() {
      return new Transversal(waysOut.stream().mapToInt(way -> way[base]).toArray(), waysBack);
    }

    /**
     * Returns the next product of a way out, a generator and a way back, or null if all have been
     * made. These keep the base still, and by Schreier's lemma they generate the next level.
     */
    int @Nullable [] nextSchreierGenerator(Meter meter) {
      for (Generator generator; (generator = untried()) != null; ) {
        meter.tick();
        int[] product = Images.product(waysOut.get(generator.tried++), generator.images);
        int[] wayBack = waysBack[product[base]];
        if (wayBack != null) {
          meter.tick();
          Images.append(product, wayBack, base);
          return product;
        }
        addToOrbit(product, meter.memory());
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
      waysBack[wayOut[base]] = Images.inverse(wayOut);
    }
  }
}
