package dev.solvekit.simulation.permutation.group;

import com.google.common.math.LongMath;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The words in some generators. A word is a {@code long[]} of letters:
 *
 * <pre>
 *   bits   63-32       31-0
 *          generator   exponent, signed, and as near to 0 as the generator's order allows
 * </pre>
 *
 * Immutable.
 */
public final class Words {
  /** Higher powers of one generator are left to be found as products. */
  private static final int MOST_POWERS = 6;

  private final List<int[]> generators;

  /** By generator; 0 if it is too large for an {@code int}. */
  private final int[] orders;

  Words(List<int[]> generators) {
    this.generators = generators;
    this.orders = generators.stream().mapToInt(Words::orderOf).toArray();
  }

  public static int generator(long letter) {
    return (int) (letter >> 32);
  }

  public static int exponent(long letter) {
    return (int) letter;
  }

  private static int orderOf(int[] images) {
    int[] lengths = new int[images.length];
    for (int first : Images.orbitLabels(List.of(images), images.length)) {
      lengths[first]++;
    }
    long order = 1;
    for (int i = 0; i < lengths.length && order <= Integer.MAX_VALUE; i++) {
      order *= Math.max(1, lengths[i] / LongMath.gcd(order, lengths[i]));
    }
    return order <= Integer.MAX_VALUE ? (int) order : 0;
  }

  private long letter(int generator, long exponent) {
    int order = orders[generator];
    long reduced = order == 0 ? exponent : Math.floorMod(exponent, order);
    return (long) generator << 32
        | Integer.toUnsignedLong(Math.toIntExact(2 * reduced > order ? reduced - order : reduced));
  }

  /** Returns the low powers of every generator that move something. */
  long[] alphabet() {
    return IntStream.range(0, orders.length)
        .boxed()
        .flatMapToLong(generator -> IntStream.rangeClosed(-MOST_POWERS, MOST_POWERS)
            .mapToLong(exponent -> letter(generator, exponent)))
        .filter(letter -> exponent(letter) != 0)
        .distinct()
        .toArray();
  }

  int[] imagesOf(long letter) {
    return Images.power(generators.get(generator(letter)), exponent(letter));
  }

  long[] inverse(long[] word) {
    long[] inverse = new long[word.length];
    for (int i = 0; i < word.length; i++) {
      inverse[word.length - 1 - i] = letter(generator(word[i]), -(long) exponent(word[i]));
    }
    return inverse;
  }

  /** Returns one word and then the other, with letters merged or cancelled where they meet. */
  long[] join(long[] first, long[] second) {
    long[] joined = Arrays.copyOf(first, first.length + second.length);
    int length = first.length;
    int next = 0;
    for (;
        length > 0 && next < second.length && isSameGenerator(joined[length - 1], second[next]);
        next++) {
      length = merge(joined, length, length - 1, second[next]);
    }
    System.arraycopy(second, next, joined, length, second.length - next);
    return next == 0 ? joined : Arrays.copyOf(joined, length + second.length - next);
  }

  /** Returns {@code word} with letters merged also across others that commute with them. */
  long[] simplify(long[] word) {
    long[] simple = new long[word.length];
    int length = 0;
    for (long letter : word) {
      int at = length - 1;
      while (at >= 0 && !isSameGenerator(simple[at], letter) && commute(simple[at], letter)) {
        at--;
      }
      if (at >= 0 && isSameGenerator(simple[at], letter)) {
        length = merge(simple, length, at, letter);
      } else {
        simple[length++] = letter;
      }
    }
    return Arrays.copyOf(simple, length);
  }

  /** Adds {@code letter} to the one at {@code at}, and returns the word's new length. */
  private int merge(long[] word, int length, int at, long letter) {
    word[at] = letter(generator(letter), (long) exponent(word[at]) + exponent(letter));
    if (exponent(word[at]) != 0) {
      return length;
    }
    System.arraycopy(word, at + 1, word, at, length - at - 1);
    return length - 1;
  }

  private static boolean isSameGenerator(long letter, long other) {
    return generator(letter) == generator(other);
  }

  private boolean commute(long letter, long other) {
    return Images.commute(generators.get(generator(letter)), generators.get(generator(other)));
  }
}
