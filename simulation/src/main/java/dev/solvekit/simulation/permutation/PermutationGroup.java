package dev.solvekit.simulation.permutation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.permutation.group.GeneratedGroup;
import dev.solvekit.simulation.permutation.group.Images;
import dev.solvekit.simulation.permutation.group.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Everything that products of some permutations can make.
 *
 * <pre>{@code
 * List<Permutation> moves = List.of(Permutation.parse("(0 1 2)"), Permutation.parse("(1 2 3)"));
 * PermutationGroup group = PermutationGroup.generatedBy(moves);
 * group.order();                                 // 12
 * group.contains(Permutation.parse("(0 1)"));     // false
 * group.wordFor(Permutation.parse("(0 2)(1 3)")); // generator 0, then generator 1
 * }</pre>
 *
 * <p>It is built by the Schreier-Sims method, which lists no members and is exact, not randomised.
 * For degree <i>n</i> that takes at worst O(<i>n</i><sup>5</sup>) time and O(<i>n</i><sup>3</sup>)
 * memory, and far less for a puzzle's moves. A node is one product of two permutations. Immutable
 * and thread-safe.
 */
public final class PermutationGroup {
  /**
   * One factor of a word.
   *
   * @param generator its index in the list that the group was made from
   * @param exponent how often it is done, or undone if negative; never 0
   */
  public record Power(int generator, int exponent) {}

  private final GeneratedGroup group;

  private PermutationGroup(GeneratedGroup group) {
    this.group = group;
  }

  /**
   * Returns the group of {@code generators}.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public static PermutationGroup generatedBy(List<Permutation> generators) {
    return generatedBy(generators, Budget.unlimited()).orElseThrow();
  }

  /** Returns the group of {@code generators}, unless the budget runs out first. */
  public static Outcome<PermutationGroup> generatedBy(List<Permutation> generators, Budget budget) {
    return Meter.run(budget, meter -> {
      int degree = generators.stream().mapToInt(Permutation::degree).max().orElse(0);
      List<int[]> images = new ArrayList<>();
      for (Permutation generator : generators) {
        meter.check();
        meter.memory().reserve((long) degree * Integer.BYTES);
        images.add(generator.images(degree));
      }
      return Outcome.solved(
          new PermutationGroup(new GeneratedGroup(images, Images.identity(degree), meter)));
    });
  }

  /** Returns the number of members. */
  public BigInteger order() {
    return group.countColourings();
  }

  /** Returns whether the generators can make {@code permutation}, in O(n<sup>2</sup>) time. */
  public boolean contains(Permutation permutation) {
    return permutation.degree() <= group.degree()
        && group.contains(permutation.images(group.degree()));
  }

  /** Returns the orbits of two or more points. Each is in order, and they are by their least. */
  public List<List<Integer>> orbits() {
    int[] labels = group.orbitLabels();
    return IntStream.range(0, labels.length)
        .boxed()
        .collect(groupingBy(point -> labels[point], LinkedHashMap::new, toUnmodifiableList()))
        .values()
        .stream()
        .filter(orbit -> orbit.size() > 1)
        .toList();
  }

  /** Returns a member, each as likely as any other. */
  public Permutation random(RandomGenerator random) {
    return new Permutation(group.randomMember(random));
  }

  /** Calls {@link #wordFor(Permutation, Budget)} with no limit but the default on memory. */
  public Outcome<List<Power>> wordFor(Permutation member) {
    return wordFor(member, Budget.unlimited());
  }

  /**
   * Returns powers of the generators that make {@code member} when done in order. It is impossible
   * if that is no member. The word is short enough to use, but seldom the shortest.
   *
   * <p>The first call builds Minkwitz's tables under its budget, and the group keeps them.
   */
  public Outcome<List<Power>> wordFor(Permutation member, Budget budget) {
    return Meter.run(budget, meter -> {
      // What carries the colouring "each point bears its image" to "each bears itself" is the
      // member.
      long[] word = member.degree() <= group.degree()
          ? group.wordToGoal(member.images(group.degree()), meter)
          : null;
      return word == null
          ? Outcome.impossible()
          : Outcome.solved(Arrays.stream(word)
              .mapToObj(letter -> new Power(Words.generator(letter), Words.exponent(letter)))
              .toList());
    });
  }

  @Override
  public String toString() {
    return "a group of order " + order();
  }
}
