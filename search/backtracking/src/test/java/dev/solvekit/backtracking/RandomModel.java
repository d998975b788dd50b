package dev.solvekit.backtracking;

import dev.solvekit.core.Axis;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A small random model, stated twice: as {@link Constraints}, and as checks of whole assignments.
 */
final class RandomModel {
  enum Kind {
    ALL_DIFFERENT,
    DIAGONALS,
    SUM,
    PLAIN_SUM,
    CAGE,
    AT_MOST,
    AT_LEAST,
    BETWEEN,
    COUNT,
    PAIR,
    CONSTANT,
    TABLE,
    RULE,
    AUTOMATON,
    PROPAGATOR,
    ORDER
  }

  private final Random random;
  private final List<Axis> axes = new ArrayList<>();

  /** By variable: the values that are left to it. A wide domain is mostly holes. */
  private final List<int[]> values = new ArrayList<>();

  private final List<Predicate<int[]>> checks = new ArrayList<>();
  private final int[] costs;
  private Constraints model;

  RandomModel(long seed) {
    random = new Random(seed);
    int origin = new int[] {0, 0, 1, -3, 59, 1000}[random.nextInt(6)];
    boolean mayBeWide = random.nextInt(3) == 0;
    for (int count = 2 + random.nextInt(4); count > 0; count--) {
      int min = origin + random.nextInt(2);
      boolean isWide = mayBeWide && random.nextBoolean();
      axes.add(Axis.between(
          isWide ? min - random.nextInt(70) : min, min + random.nextInt(5) + (isWide ? 64 : 0)));
      int max = axes.get(axes.size() - 1).max();
      values.add(IntStream.rangeClosed(min, max)
          .filter(value -> value < min + 3 || value > max - 2)
          .toArray());
    }
    costs = random.ints(axes.size(), -3, 4).toArray();
    model = Constraints.over(axes).cost(axes, costs);
    for (int i = 0; i < axes.size(); i++) {
      for (int value = axes.get(i).min(); value <= axes.get(i).max(); value++) {
        model = Arrays.binarySearch(values.get(i), value) < 0
            ? model.notEqual(axes.get(i), value)
            : model;
      }
    }
  }

  Constraints constraints() {
    return model;
  }

  long cost(int[] assignment) {
    return dot(costs, assignment);
  }

  /** Returns them in lexicographic order. */
  List<int[]> solutionsByBruteForce() {
    List<int[]> all = List.of(new int[0]);
    for (int[] domain : values) {
      all = all.stream()
          .flatMap(start -> Arrays.stream(domain)
              .mapToObj(value ->
                  IntStream.concat(Arrays.stream(start), IntStream.of(value)).toArray()))
          .toList();
    }
    return all.stream()
        .filter(assignment -> checks.stream().allMatch(check -> check.test(assignment)))
        .toList();
  }

  void addAny() {
    add(Kind.values()[random.nextInt(Kind.values().length)]);
  }

  void add(Kind kind) {
    int[] scope = randomScope(
        kind == Kind.PAIR || kind == Kind.CONSTANT ? 2 : random.nextInt(axes.size() + 1));
    List<Axis> some = Arrays.stream(scope).mapToObj(axes::get).toList();
    int[] sample = sample(scope);
    int[] weights = random
        .ints(scope.length, -1, 2)
        .map(sign -> random.nextInt(4) == 0 ? 3 * sign : sign | 1)
        .toArray();
    long total = dot(weights, sample);
    long plainTotal = Arrays.stream(sample).sum();
    Predicate<int[]> check = switch (kind) {
      case ALL_DIFFERENT -> post(model.allDifferent(some), RandomModel::differ);
      case DIAGONALS ->
        post(
            model.allDifferent(some, weights),
            tuple -> differ(
                IntStream.range(0, tuple.length).map(i -> tuple[i] + weights[i]).toArray()));
      case SUM -> post(model.sum(some, weights, total), tuple -> dot(weights, tuple) == total);
      case PLAIN_SUM ->
        post(model.sum(some, plainTotal), tuple -> Arrays.stream(tuple).sum() == plainTotal);
      case CAGE -> cage(some, plainTotal);
      case AT_MOST ->
        post(
            model.sumBetween(some, weights, Long.MIN_VALUE, total),
            tuple -> dot(weights, tuple) <= total);
      case AT_LEAST ->
        post(
            model.sumBetween(some, plainTotal, Long.MAX_VALUE),
            tuple -> Arrays.stream(tuple).sum() >= plainTotal);
      case BETWEEN ->
        post(
            model.sumBetween(some, weights, total - 1, total + 1),
            tuple -> Math.abs(dot(weights, tuple) - total) <= 1);
      case COUNT -> count(some, values.get(0)[0]);
      case PAIR -> pair(some.get(0), some.get(1));
      case CONSTANT ->
        post(
            model.equal(some.get(0), sample[0]).notEqual(some.get(1), sample[1]),
            tuple -> tuple[0] == sample[0] && tuple[1] != sample[1]);
      case TABLE -> table(scope, some);
      case RULE ->
        post(
            model.where(some.subList(0, Math.min(2, some.size())), at -> isLucky(at.toArray())),
            tuple -> isLucky(IntStream.range(0, Math.min(2, tuple.length))
                .filter(i -> i == 0 || scope[0] != scope[1])
                .map(i -> tuple[i])
                .toArray()));
      case AUTOMATON -> automaton(some);
      case PROPAGATOR ->
        post(
            model.propagator(some, at -> lastIsGreatest(some, at)),
            tuple -> Arrays.stream(tuple).allMatch(value -> value <= tuple[tuple.length - 1])
                && isLucky(tuple));
      case ORDER -> post(model.branchingOn(some), tuple -> true);
    };
    checks.add(
        assignment -> check.test(Arrays.stream(scope).map(i -> assignment[i]).toArray()));
  }

  private Predicate<int[]> post(Constraints changed, Predicate<int[]> check) {
    model = changed;
    return check;
  }

  /** Now and then a variable stands twice. */
  private int[] randomScope(int size) {
    List<Integer> all = new ArrayList<>(IntStream.range(0, axes.size()).boxed().toList());
    Collections.shuffle(all, random);
    return IntStream.range(0, size)
        .map(i -> all.get(random.nextInt(16) == 0 ? 0 : i))
        .toArray();
  }

  private int[] sample(int[] scope) {
    return Arrays.stream(scope)
        .map(i -> values.get(i)[random.nextInt(values.get(i).length)])
        .toArray();
  }

  /** The sum is of some of the variables that differ, or of all. */
  private Predicate<int[]> cage(List<Axis> some, long sampleTotal) {
    int terms = Math.max(0, some.size() - random.nextInt(2));
    long total = sampleTotal - (terms < some.size() ? some.get(terms).min() : 0);
    boolean isExact = random.nextBoolean();
    Constraints differing = model.allDifferent(some);
    return post(
        isExact
            ? differing.sum(some.subList(0, terms), total)
            : differing.sumBetween(some.subList(0, terms), Long.MIN_VALUE, total),
        tuple -> {
          long sum = Arrays.stream(tuple, 0, terms).sum();
          return differ(tuple) && (isExact ? sum == total : sum <= total);
        });
  }

  private Predicate<int[]> count(List<Axis> some, int value) {
    int min = random.nextInt(2);
    int max = min + random.nextInt(2);
    return post(model.count(some, value, min, max), tuple -> {
      long count = Arrays.stream(tuple).filter(each -> each == value).count();
      return count >= min && count <= max;
    });
  }

  private Predicate<int[]> pair(Axis first, Axis second) {
    return switch (random.nextInt(4)) {
      case 0 -> post(model.less(first, second), pair -> pair[0] < pair[1]);
      case 1 -> post(model.lessOrEqual(first, second), pair -> pair[0] <= pair[1]);
      case 2 -> post(model.equal(first, second), pair -> pair[0] == pair[1]);
      default -> post(model.notEqual(first, second), pair -> pair[0] != pair[1]);
    };
  }

  private Predicate<int[]> table(int[] scope, List<Axis> some) {
    int[][] tuples = new int[random.nextInt(random.nextBoolean() ? 8 : 200)][];
    Arrays.setAll(
        tuples,
        i -> Arrays.stream(sample(scope))
            .map(value -> value + random.nextInt(12) / 11)
            .toArray());
    return post(
        model.table(some, tuples),
        tuple -> Arrays.stream(tuples).anyMatch(row -> Arrays.equals(row, tuple)));
  }

  private Predicate<int[]> automaton(List<Axis> some) {
    if (some.stream().anyMatch(axis -> axis.size() > 5)) {
      return tuple -> true;
    }
    int states = 1 + random.nextInt(random.nextBoolean() ? 4 : 200);
    int[] next = random.ints(7L * states, -1, states + 1).toArray();
    return post(
        model.automaton(
            some,
            states,
            (state, value) -> next[7 * state + Math.floorMod(value, 7)],
            state -> state % 3 != 1),
        tuple -> {
          int state = 0;
          for (int i = 0; i < tuple.length && state >= 0 && state < states; i++) {
            state = next[7 * state + Math.floorMod(tuple[i], 7)];
          }
          return state >= 0 && state < states && state % 3 != 1;
        });
  }

  private static boolean lastIsGreatest(List<Axis> some, Domains at) {
    some.forEach(axis -> at.keepBetween(axis, Long.MIN_VALUE, at.max(some.get(some.size() - 1))));
    return !some.stream().allMatch(at::isFixed)
        || isLucky(some.stream().mapToInt(at::min).toArray());
  }

  private static boolean isLucky(int[] tuple) {
    return Arrays.hashCode(tuple) % 3 != 0;
  }

  private static boolean differ(int[] tuple) {
    return Arrays.stream(tuple).distinct().count() == tuple.length;
  }

  private static long dot(int[] weights, int[] tuple) {
    return IntStream.range(0, tuple.length)
        .mapToLong(i -> (long) weights[i] * tuple[i])
        .sum();
  }
}
