package dev.solvekit.simulation.permutation.group;

import java.util.Arrays;
import java.util.List;

/** Permutations as arrays of images, all of one length. */
public final class Images {
  private Images() {}

  public static int[] identity(int degree) {
    int[] images = new int[degree];
    for (int point = 0; point < degree; point++) {
      images[point] = point;
    }
    return images;
  }

  public static int[] inverse(int[] images) {
    int[] inverse = new int[images.length];
    for (int point = 0; point < images.length; point++) {
      inverse[images[point]] = point;
    }
    return inverse;
  }

  /** Returns {@code first} followed by {@code second}. */
  public static int[] product(int[] first, int[] second) {
    int[] product = first.clone();
    append(product, second, 0);
    return product;
  }

  /** Follows {@code images} by {@code next}, in place. Both keep the points below {@code from}. */
  static void append(int[] images, int[] next, int from) {
    for (int point = from; point < images.length; point++) {
      images[point] = next[images[point]];
    }
  }

  /** Returns the permutation done {@code exponent} times, by turning each cycle once. */
  public static int[] power(int[] images, long exponent) {
    int[] power = new int[images.length];
    Arrays.fill(power, -1);
    int[] cycle = new int[images.length];
    for (int first = 0; first < images.length; first++) {
      if (power[first] >= 0) {
        continue;
      }
      int length = 0;
      for (int point = first; length == 0 || point != first; point = images[point]) {
        cycle[length++] = point;
      }
      int ahead = length > 1 ? Math.floorMod(exponent, length) : 0;
      for (int i = 0; i < length; i++) {
        power[cycle[i]] = cycle[ahead];
        ahead = ahead + 1 == length ? 0 : ahead + 1;
      }
    }
    return power;
  }

  public static boolean commute(int[] first, int[] second) {
    for (int point = 0; point < first.length; point++) {
      if (second[first[point]] != first[second[point]]) {
        return false;
      }
    }
    return true;
  }

  /** Returns the point that is sent to {@code image}, by going round its cycle. */
  static int preimage(int[] images, int image) {
    int point = image;
    while (images[point] != image) {
      point = images[point];
    }
    return point;
  }

  /** Returns the least point that moves, or the length if none does. */
  static int firstMoved(int[] images) {
    int point = 0;
    while (point < images.length && images[point] == point) {
      point++;
    }
    return point;
  }

  /** Returns for each point the least point of its orbit under {@code generators}. */
  public static int[] orbitLabels(List<int[]> generators, int degree) {
    int[] labels = new int[degree];
    Arrays.fill(labels, -1);
    int[] queue = new int[degree];
    for (int first = 0, head = 0, tail = 0; first < degree; first++) {
      if (labels[first] < 0) {
        labels[first] = first;
        queue[tail++] = first;
      }
      for (; head < tail; head++) {
        for (int[] generator : generators) {
          int image = generator[queue[head]];
          if (labels[image] < 0) {
            labels[image] = first;
            queue[tail++] = image;
          }
        }
      }
    }
    return labels;
  }
}
