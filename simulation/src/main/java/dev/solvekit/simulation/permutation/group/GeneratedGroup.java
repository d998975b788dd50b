package dev.solvekit.simulation.permutation.group;

import dev.solvekit.core.internal.Meter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The group of some generators, acting on the colourings of its points, of which one is the goal.
 * With a colour for each point, a colouring is a permutation. Inside, the points that move are
 * numbered anew in their {@link BaseOrder}. Thread-safe.
 */
public final class GeneratedGroup {
  private static final int STILL = -1;

  private final int[] goal;

  /** By inner number, the point; and by point, its inner number or {@link #STILL}. */
  private final int[] points;

  private final int[] innerNumbers;
  private final List<int[]> generators = new ArrayList<>();
  private final StabiliserChain chain;
  private final List<Transversal> levels;
  private final ColouringSearch search;

  /** Built when first needed. Threads that race for it build equal ones. */
  private volatile @Nullable WordTable wordTable;

  /** Each generator has an image for every point of {@code goal}. */
  public GeneratedGroup(List<int[]> outerGenerators, int[] goal, Meter meter) {
    this.goal = goal;
    points = BaseOrder.of(outerGenerators, goal, meter);
    innerNumbers = meter.memory().ints(goal.length);
    Arrays.fill(innerNumbers, STILL);
    for (int inner = 0; inner < points.length; inner++) {
      innerNumbers[points[inner]] = inner;
    }
    for (int[] generator : outerGenerators) {
      meter.memory().reserve((long) points.length * Integer.BYTES);
      generators.add(Images.product(Images.product(points, generator), innerNumbers));
    }
    chain = new StabiliserChain(generators, points.length, meter);
    levels = chain.transversals();
    search = new ColouringSearch(chain, levels, inner(goal), meter);
  }

  public int degree() {
    return goal.length;
  }

  /** Returns the number of colourings that can be carried to the goal. */
  public BigInteger countColourings() {
    return levels.stream()
        .map(level -> BigInteger.valueOf(level.orbit.length))
        .reduce(BigInteger.ONE, BigInteger::multiply)
        .divide(search.symmetries());
  }

  /** Returns whether {@code images}, which has an image for every point, is a member. */
  public boolean contains(int[] images) {
    return agreeOnStillPoints(images, Images.identity(degree()))
        && chain.contains(Images.product(inner(images), innerNumbers));
  }

  /** Returns whether some member carries {@code colouring} to the goal. */
  public boolean reachesGoal(int[] colouring, Meter meter) {
    return agreeOnStillPoints(colouring, goal)
        && search.new Walk(levels, meter).toGoal(inner(colouring)) != null;
  }

  /** Returns one of the {@link Words} that carry {@code colouring} to the goal, or else null. */
  public long @Nullable [] wordToGoal(int[] colouring, Meter meter) {
    meter.check();
    if (!reachesGoal(colouring, meter)) {
      return null;
    }
    WordTable table = wordTable;
    if (table == null) {
      table = new MinkwitzTable(levels, points.length, new Words(generators), meter).build();
      wordTable = table;
    }
    return table.toGoal(inner(colouring), search, meter);
  }

  /** Every member is just one product of a way back from each level, so all are as likely. */
  public int[] randomMember(RandomGenerator random) {
    int[] member = Images.identity(points.length);
    for (Transversal level : levels) {
      Images.append(member, level.waysBack[level.orbit[random.nextInt(level.orbit.length)]], 0);
    }
    int[] images = Images.identity(degree());
    for (int inner = 0; inner < points.length; inner++) {
      images[points[inner]] = points[member[inner]];
    }
    return images;
  }

  /** Returns for each point a number that just the points of its orbit have. */
  public int[] orbitLabels() {
    int[] innerLabels = Images.orbitLabels(generators, points.length);
    int[] labels = Images.identity(degree());
    for (int inner = 0; inner < points.length; inner++) {
      labels[points[inner]] = points[innerLabels[inner]];
    }
    return labels;
  }

  /** Returns what {@code values} has for the points that move, by inner number. */
  private int[] inner(int[] values) {
    return Images.product(points, values);
  }

  private boolean agreeOnStillPoints(int[] values, int[] others) {
    for (int point = 0; point < values.length; point++) {
      if (innerNumbers[point] == STILL && values[point] != others[point]) {
        return false;
      }
    }
    return true;
  }
}
