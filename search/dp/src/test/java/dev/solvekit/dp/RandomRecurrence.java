package dev.solvekit.dp;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.solvekit.core.Axis;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Random axes and weighted arcs that each lead back in a random order of sweeping, beside the plain
 * recursions that say what each table must hold.
 */
final class RandomRecurrence {
  record Arc(List<Integer> shift, int weight) {}

  final Axis[] axes;
  final Axis[] descending;
  private final int longPlace;
  final List<Arc> arcs = new ArrayList<>();
  private final Map<List<Integer>, BigInteger> sums = new HashMap<>();
  private final Map<List<Object>, Optional<Long>> optima = new HashMap<>();

  RandomRecurrence(long seed) {
    Random random = new Random(seed);
    int arity = random.nextInt(1, 6);
    // A long last axis gives a sweep an inner loop; a long one before it gives that loop lanes.
    longPlace = arity - random.nextInt(arity <= 4 ? 3 : 1);
    axes = new Axis[arity];
    boolean isZeroBased = random.nextBoolean();
    int[] directions = new int[arity];
    for (int place = 0; place < arity; place++) {
      int size = place == longPlace ? random.nextInt(64, 70) : random.nextInt(1, 5);
      int min = isZeroBased ? 0 : random.nextInt(-3, 3);
      axes[place] = Axis.between(min, min + size - 1);
      directions[place] = random.nextInt(3) == 0 ? -1 : 1;
    }
    descending = IntStream.range(0, arity)
        .filter(place -> directions[place] < 0)
        .mapToObj(place -> axes[place])
        .toArray(Axis[]::new);
    for (int arc = random.nextInt(1, 5); arc > 0; arc--) {
      int leading = random.nextInt(arity);
      int[] shift = new int[arity];
      shift[leading] = -directions[leading] * random.nextInt(1, 3);
      for (int place = leading + 1; place < arity; place++) {
        shift[place] = random.nextInt(-2, 3);
      }
      arcs.add(new Arc(Ints.asList(shift), random.nextInt(-3, 6)));
    }
  }

  /** Returns the memoized engine and the swept one. */
  List<StateDp> engines() {
    return List.of(StateDp.over(axes), StateDp.over(axes).sweep(descending));
  }

  /** Returns every state, with each axis ascending. */
  List<List<Integer>> states() {
    return Lists.cartesianProduct(List.of(axes).stream()
        .map(axis -> IntStream.rangeClosed(axis.min(), axis.max()).boxed().toList())
        .toList());
  }

  /** Returns which loop a sweep has for the inner states. */
  String innerLoop() {
    if (longPlace == axes.length - 1) {
      return "rows";
    }
    return longPlace >= 0 && longPlace == axes.length - 2 && axes[axes.length - 1].min() == 0
        ? "lanes"
        : "none";
  }

  <T> List<T> valuesOf(StateTable<T> table) {
    return states().stream().map(state -> table.get(Ints.toArray(state))).toList();
  }

  int[] stateOf(DpView at) {
    return List.of(axes).stream().mapToInt(at::get).toArray();
  }

  static int[] shifted(int[] state, Arc arc, int sign) {
    return IntStream.range(0, state.length)
        .map(i -> state[i] + sign * arc.shift.get(i))
        .toArray();
  }

  boolean contains(int[] state) {
    return IntStream.range(0, state.length).allMatch(i -> axes[i].contains(state[i]));
  }

  static int own(int[] state) {
    return Math.floorMod(Ints.asList(state).hashCode() * 7, 11) - 3;
  }

  /** A state's own number, and the weighted values of those that its arcs lead to. */
  BigInteger sum(int[] state) {
    BigInteger known = sums.get(Ints.asList(state));
    if (known != null) {
      return known;
    }
    BigInteger sum = BigInteger.valueOf(own(state));
    for (Arc arc : arcs) {
      int[] next = shifted(state, arc, 1);
      sum = contains(next) ? sum.add(sum(next).multiply(BigInteger.valueOf(arc.weight))) : sum;
    }
    sums.put(Ints.asList(state), sum);
    return sum;
  }

  /** The weighted number of ways from {@code state} along the arcs to {@code end}. */
  BigInteger ways(int[] state, int[] end, Map<List<Integer>, BigInteger> known) {
    if (!known.containsKey(Ints.asList(state))) {
      BigInteger ways =
          Ints.asList(state).equals(Ints.asList(end)) ? BigInteger.ONE : BigInteger.ZERO;
      for (Arc arc : arcs) {
        int[] next = shifted(state, arc, 1);
        if (contains(next)) {
          ways = ways.add(ways(next, end, known).multiply(BigInteger.valueOf(arc.weight)));
        }
      }
      known.put(Ints.asList(state), ways);
    }
    return known.get(Ints.asList(state));
  }

  static boolean isBase(int[] state) {
    return own(state) > 3;
  }

  /** Option {@code i} adds arc {@code i}'s state, but option 1 subtracts it. */
  static int signOf(int arc) {
    return arc == 1 ? -1 : 1;
  }

  /**
   * The best of the options: each arc, and stopping at a base. {@code sense} is 1 for the least.
   */
  Optional<Long> optimum(int[] state, int sense) {
    List<Object> key = List.of(Ints.asList(state), sense);
    if (!optima.containsKey(key)) {
      List<Long> options = new ArrayList<>();
      for (int i = 0; i < arcs.size(); i++) {
        int[] next = shifted(state, arcs.get(i), 1);
        if (contains(next) && optimum(next, sense).isPresent()) {
          options.add(arcs.get(i).weight + signOf(i) * optimum(next, sense).orElseThrow());
        }
      }
      if (isBase(state)) {
        options.add((long) own(state));
      }
      optima.put(key, options.stream().min((a, b) -> sense * Long.compare(a, b)));
    }
    return optima.get(key);
  }
}
