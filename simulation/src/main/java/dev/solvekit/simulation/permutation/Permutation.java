package dev.solvekit.simulation.permutation;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.simulation.permutation.group.Images;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rearrangement of the points 0, 1, 2 and so on that moves finitely many. All others stay where
 * they are, so any two permutations can be composed and compared.
 *
 * <pre>{@code
 * Permutation shuffle = Permutation.parse("(0 1 2)(3 4)");
 * shuffle.imageOf(2);                    // 0
 * shuffle.order();                       // 6
 * shuffle.power(1_000_000_000).format(); // (0 1 2)
 * }</pre>
 *
 * <p>Every operation but {@link #imageOf} takes time linear in the {@linkplain #degree degree}.
 * Immutable and thread-safe.
 */
public final class Permutation {
  private static final Permutation IDENTITY = new Permutation(new int[0]);

  /** Ends with a point that moves, so that equal permutations have equal arrays. */
  private final int[] images;

  /** Takes over {@code images}, which must be a permutation. */
  Permutation(int[] images) {
    int degree = images.length;
    while (degree > 0 && images[degree - 1] == degree - 1) {
      degree--;
    }
    this.images = degree == images.length ? images : Arrays.copyOf(images, degree);
  }

  /** Returns the permutation that moves nothing. */
  public static Permutation identity() {
    return IDENTITY;
  }

  /**
   * Returns the permutation that sends each point {@code i} to {@code images[i]}.
   *
   * @throws IllegalArgumentException unless each number from 0 to the last index occurs once
   */
  public static Permutation of(int... images) {
    int[] copy = images.clone();
    boolean[] taken = new boolean[copy.length];
    for (int image : copy) {
      checkArgument(
          image >= 0 && image < copy.length, "image %s is outside 0 to %s", image, copy.length - 1);
      checkArgument(!taken[image], "image %s occurs twice", image);
      taken[image] = true;
    }
    return new Permutation(copy);
  }

  /**
   * Reads cycles that share no point, such as {@code (0 1 2)(3, 4)}; {@code ()} moves nothing.
   * {@code (123)} is refused, as it could be one point or three.
   *
   * @throws InputFormatException if the text is anything else, or a point is 2<sup>22</sup> or more
   */
  public static Permutation parse(CharSequence text) {
    return new CycleNotation(text).read();
  }

  /** Returns one more than the highest point that moves, or 0 if none does. */
  public int degree() {
    return images.length;
  }

  /** Returns where {@code point} is sent. */
  public int imageOf(int point) {
    checkArgument(point >= 0, "negative point: %s", point);
    return point < images.length ? images[point] : point;
  }

  /** Returns the permutation that does this one first and {@code next} after it. */
  public Permutation then(Permutation next) {
    int[] product = new int[Math.max(degree(), next.degree())];
    for (int point = 0; point < product.length; point++) {
      product[point] = next.imageOf(imageOf(point));
    }
    return new Permutation(product);
  }

  /** Returns the permutation that undoes this one. */
  public Permutation inverse() {
    return new Permutation(Images.inverse(images));
  }

  /** Returns this permutation done {@code exponent} times, or undone if that is negative. */
  public Permutation power(long exponent) {
    return new Permutation(Images.power(images, exponent));
  }

  /** Returns the cycles of two or more points. Each starts at its least, and is sorted by it. */
  public List<List<Integer>> cycles() {
    return cycleArrays().stream()
        .map(cycle -> Collections.unmodifiableList(Ints.asList(cycle)))
        .toList();
  }

  /** Returns the fewest repeats, at least one, after which every point is back. */
  public BigInteger order() {
    return cycleArrays().stream()
        .map(cycle -> BigInteger.valueOf(cycle.length))
        .distinct()
        .reduce(BigInteger.ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b));
  }

  /** Returns the parity: whether an even number of swaps makes this permutation. */
  public boolean isEven() {
    int swaps = 0;
    for (int[] cycle : cycleArrays()) {
      swaps += cycle.length - 1;
    }
    return swaps % 2 == 0;
  }

  /** Returns whether nothing moves. */
  public boolean isIdentity() {
    return images.length == 0;
  }

  /**
   * Returns a new list in which the item at each index {@code i} has gone to {@code imageOf(i)}.
   *
   * @throws IllegalArgumentException if there are fewer items than the degree
   */
  public <T extends @Nullable Object> List<T> permute(List<? extends T> items) {
    checkArgument(
        items.size() >= degree(), "%s items are too few for degree %s", items.size(), degree());
    List<T> permuted = new ArrayList<>(items);
    int point = 0;
    for (T item : items) {
      permuted.set(imageOf(point++), item);
    }
    return permuted;
  }

  /** Returns the images of the points below {@code length}, which is at least the degree. */
  int[] images(int length) {
    int[] padded = new int[length];
    Arrays.setAll(padded, this::imageOf);
    return padded;
  }

  private List<int[]> cycleArrays() {
    List<int[]> cycles = new ArrayList<>();
    boolean[] seen = new boolean[images.length];
    int[] cycle = new int[images.length];
    for (int first = 0; first < images.length; first++) {
      int length = 0;
      for (int point = first; !seen[point]; point = images[point]) {
        seen[point] = true;
        cycle[length++] = point;
      }
      if (length > 1) {
        cycles.add(Arrays.copyOf(cycle, length));
      }
    }
    return cycles;
  }

  /** Returns the cycles as {@link #parse} reads them. */
  public String format() {
    StringBuilder text = new StringBuilder();
    for (int[] cycle : cycleArrays()) {
      text.append('(').append(Ints.join(" ", cycle)).append(')');
    }
    return isIdentity() ? "()" : text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Permutation permutation && Arrays.equals(images, permutation.images);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(images);
  }

  @Override
  public String toString() {
    return format();
  }
}
