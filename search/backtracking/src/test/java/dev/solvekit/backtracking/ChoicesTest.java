package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.primitives.Ints;
import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.testing.Allocation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.function.Executable;

final class ChoicesTest {
  /** A family, and the rule that tells its selections among all short sequences. */
  private record Twin(Choices<Void> choices, Predicate<List<Integer>> has) {}

  private static Twin twin(int kind, Random random) {
    int n = random.nextInt(6);
    int k = random.nextInt(5);
    int most = k + random.nextInt(6 - k);
    int[] copies = random.ints(random.nextInt(4), 0, 3).limit(3).toArray();
    int[] sizes = random.ints(k, 0, 6).toArray();
    Predicate<List<Integer>> belowN = list -> list.stream().allMatch(element -> element < n);
    Predicate<List<Integer>> distinct = list -> list.stream().distinct().count() == list.size();
    Predicate<List<Integer>> sorted = list -> list.stream().sorted().toList().equals(list);
    Predicate<List<Integer>> ofSizeK = belowN.and(list -> list.size() == k);
    Predicate<List<Integer>> inRange = belowN.and(list -> list.size() >= k && list.size() <= most);
    return switch (kind) {
      case 0 -> new Twin(Choices.combinations(n, k), ofSizeK.and(sorted).and(distinct));
      case 1 -> new Twin(Choices.combinationsWithRepetition(n, k), ofSizeK.and(sorted));
      case 2 -> new Twin(Choices.subsets(n), belowN.and(sorted).and(distinct));
      case 3 -> new Twin(Choices.subsets(n, k, most), inRange.and(sorted).and(distinct));
      case 4 ->
        new Twin(Choices.permutations(n), belowN.and(distinct).and(list -> list.size() == n));
      case 5 -> new Twin(Choices.permutations(n, k), ofSizeK.and(distinct));
      case 6 -> new Twin(Choices.sequences(n, k), ofSizeK);
      case 7 ->
        new Twin(
            Choices.product(sizes),
            list ->
                list.size() == k && IntStream.range(0, k).allMatch(i -> list.get(i) < sizes[i]));
      case 8 ->
        new Twin(
            Choices.partitions(most, n), belowN.and(list -> list.size() == most).and(list -> {
              List<Integer> byFirstUse = list.stream().distinct().toList();
              return byFirstUse.equals(
                  IntStream.range(0, byFirstUse.size()).boxed().toList());
            }));
      default ->
        new Twin(
            Choices.multisetPermutations(copies),
            list -> IntStream.range(0, 5)
                .allMatch(
                    e -> Collections.frequency(list, e) == (e < copies.length ? copies[e] : 0)));
    };
  }

  /** All sequences of up to 6 elements below 5, each before its extensions. */
  private static final List<List<Integer>> SEQUENCES = extensions(List.of(), new ArrayList<>());

  private static List<List<Integer>> extensions(List<Integer> prefix, List<List<Integer>> found) {
    found.add(prefix);
    for (int element = 0; element < 5 && prefix.size() < 6; element++) {
      List<Integer> longer = new ArrayList<>(prefix);
      longer.add(element);
      extensions(longer, found);
    }
    return found;
  }

  private static long hash(List<Integer> list) {
    return list.stream().mapToLong(e -> e).reduce(7, (before, e) -> (before * 31 + e) % 101);
  }

  private static long sum(List<Integer> list) {
    return list.stream().mapToLong(e -> e * 7 % 5).sum();
  }

  @Property(tries = 200)
  void everyFamily_withEveryCallback_agreesWithFiltering(
      @ForAll long seed,
      @ForAll @IntRange(max = 9) int kind,
      @ForAll @IntRange(min = 1, max = 2) int threads,
      @ForAll boolean inPlace) {
    Twin twin = twin(kind, new Random(seed));
    Choices<Void> family = twin.choices().threads(Threads.of(threads));
    List<List<Integer>> all = SEQUENCES.stream().filter(twin.has()).toList();
    assertThat(family.search().map(Ints::asList).solutions().toList()).isEqualTo(all);
    assertThat(family.search().count()).isEqualTo(Count.exactly(all.size()));

    Choices<long[]> carrying = inPlace
        ? family.carryingBuffer(
            () -> new long[1], (before, at, after) -> after[0] = before[0] + at.last() * 7 % 5)
        : family.carryingState(
            new long[1], (before, at) -> new long[] {before[0] + at.last() * 7 % 5});
    Choices<long[]> pruned = carrying
        .carrying(7, (before, at) -> (before * 31 + at.get(at.size() - 1)) % 101)
        .wherePrefix(at -> at.value() % 9 != 0)
        .where(at -> at.value() % 4 != 0)
        .where(at -> !at.contains(4) || at.size() < 4);
    List<List<Integer>> kept = all.stream()
        .filter(list -> IntStream.rangeClosed(1, list.size())
            .allMatch(size -> hash(list.subList(0, size)) % 9 != 0))
        .filter(list -> hash(list) % 4 != 0 && (!list.contains(4) || list.size() < 4))
        .toList();
    List<List<Integer>> viewed = new ArrayList<>();
    List<List<Integer>> copied = new ArrayList<>();
    assertThat(pruned.forEachSolution(at -> viewed.add(at.stream().boxed().toList())))
        .isEqualTo(Count.exactly(kept.size()));
    pruned.search().map(Ints::asList).forEachSolution(copied::add);
    assertThat(viewed).isEqualTo(kept);
    assertThat(copied).isEqualTo(kept);
    assertThat(pruned.search().first().solution().map(Ints::asList))
        .isEqualTo(kept.stream().findFirst());
    assertThat(
            pruned.boundedBy(at -> at.state()[0]).minimize(at -> at.state()[0]).solution())
        .isEqualTo(best(kept, Comparator.comparingLong(ChoicesTest::sum)));
    assertThat(pruned
            .boundedBy(at -> at.state()[0] + 4L * (6 - at.size()))
            .maximize(at -> at.state()[0])
            .solution())
        .isEqualTo(best(kept, Comparator.comparingLong(list -> -sum(list))));
  }

  private static Optional<Scored<int[]>> best(
      List<List<Integer>> all, Comparator<List<Integer>> order) {
    return all.stream()
        .sorted(order)
        .findFirst()
        .map(list -> Scored.of(Ints.toArray(list), sum(list)));
  }

  @Property(tries = 6)
  void familiesOnEitherSideOfAWord_haveTheirSize(
      @ForAll @IntRange(min = 63, max = 65) int n, @ForAll boolean shared) {
    Map<Choices<Void>, Integer> sizes = Map.of(
        Choices.combinations(n, 2),
        n * (n - 1) / 2,
        Choices.combinationsWithRepetition(n, 2),
        n * (n + 1) / 2,
        Choices.subsets(n, 0, 2),
        1 + n * (n + 1) / 2,
        Choices.permutations(n, 2),
        n * (n - 1),
        Choices.multisetPermutations(1, 0, n - 2, 1),
        n * (n - 1),
        Choices.product(3, n),
        3 * n);
    sizes.forEach((family, size) -> {
      List<int[]> found = new ArrayList<>();
      Choices<Void> split = family.threads(Threads.of(shared ? 2 : 1));
      split.search().forEachSolution(found::add);
      assertThat(found).hasSize(size);
      assertThat(found).isInStrictOrder((Comparator<int[]>) Arrays::compare);
      assertThat(split
              .carrying(0, (sum, at) -> sum + at.last())
              .boundedBy(Prefix::value)
              .minimize(Prefix::value)
              .orElseThrow()
              .chosen())
          .isEqualTo(found.get(0));
    });
  }

  @Example
  void partitions_areCountedByBellAndStirlingNumbers() {
    assertThat(Choices.partitions(10, Integer.MAX_VALUE).search().count())
        .isEqualTo(Count.exactly(115_975));
    assertThat(Choices.partitions(10, 3).threads(Threads.of(2)).search().count())
        .isEqualTo(Count.exactly(1 + 511 + 9330));
    assertThat(assertThrows(IllegalArgumentException.class, () -> Choices.partitions(3, -1)))
        .hasMessageThat()
        .isEqualTo("the number of parts is negative: -1");
  }

  @Example
  void value_thatIsNotCarried_isRefused() {
    assertThat(assertThrows(
            IllegalStateException.class, () -> Choices.subsets(2).maximize(Prefix::value)))
        .hasMessageThat()
        .isEqualTo("no number is carried: call carrying()");
  }

  @Example
  void scores_atTheEndsOfLong_areExact() {
    long[] scores = {Long.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE};
    Choices<Void> one = Choices.combinations(4, 1);
    assertThat(one.minimize(at -> scores[at.last()]).orElseThrow())
        .isEqualTo(Scored.of(new int[] {0}, Long.MIN_VALUE));
    assertThat(one.maximize(at -> scores[at.last()]).orElseThrow())
        .isEqualTo(Scored.of(new int[] {1}, Long.MAX_VALUE));
    assertThat(one.maximize(at -> Long.MIN_VALUE).orElseThrow().toString())
        .isEqualTo("[0] scores " + Long.MIN_VALUE);
    new EqualsTester()
        .addEqualityGroup(Scored.of(new int[] {1}, 2), Scored.of(new int[] {1}, 2))
        .addEqualityGroup(Scored.of(new int[] {1}, 3))
        .addEqualityGroup(Scored.of(new int[] {2}, 2))
        .testEquals();
  }

  @Example
  void bound_prunes() {
    Outcome<Scored<int[]>> least = Choices.sequences(10, 30)
        .carrying(0, (sum, at) -> sum + at.last() + 1)
        .boundedBy(at -> at.value() + 30 - at.size())
        .minimize(Prefix::value, Budget.unlimited().withMaxNodes(301));
    assertThat(least.orElseThrow().score()).isEqualTo(30);
  }

  @Property(tries = 100)
  void minimize_stopped_givesABoundUpToTheOptimum(
      @ForAll long seed, @ForAll @IntRange(max = 3) int kind) {
    Random random = new Random(seed);
    int[] fares = random.ints(70 * 70, 50, 100).toArray();
    Choices<Void> trips = List.of(
            Choices.permutations(8),
            Choices.permutations(70, 3),
            Choices.subsets(16, 6, 9),
            Choices.sequences(5, 7))
        .get(kind)
        .carrying(0, (paid, at) -> paid + fares[70 * at.size() + at.last()])
        .where(at -> at.value() % 3 != 0)
        .boundedBy(Prefix::value);
    Outcome<Scored<int[]>> whole = trips.minimize(Prefix::value);
    long nodes = whole.work().nodes();
    Budget part = Budget.unlimited().withMaxNodes(random.nextLong(nodes / 2, nodes));
    long bound =
        ((Outcome.Stopped<?>) trips.minimize(Prefix::value, part)).lowerBound().orElseThrow();
    assertThat(bound).isAtLeast(50);
    assertThat(bound).isAtMost(whole.orElseThrow().score());
  }

  @Example
  void maximize_stopped_givesTheBestSoFarAndNoLowerBound() {
    assertThat(Choices.combinations(100, 1)
            .maximize(Prefix::last, Budget.unlimited().withMaxNodes(6)))
        .isEqualTo(Outcome.stopped(StopReason.NODES).withBest(Scored.of(new int[] {4}, 4)));
  }

  @Example
  void enumeration_stopsAtTheVisitorAndAtTheCap() {
    assertThat(Choices.permutations(20).forEachSolution(at -> at.last() == 19))
        .isEqualTo(Count.atLeast(2, StopReason.VISITOR));
    assertThat(Choices.subsets(100).search().maxSolutions(5000).count())
        .isEqualTo(Count.atLeast(5000, StopReason.CAP));
  }

  @Example
  void longSelections_needNoStack() {
    assertThat(Choices.permutations(200_000).search().first().orElseThrow()[199_999])
        .isEqualTo(199_999);
  }

  @Example
  void search_allocatesNothingForASelection() {
    Choices<Void> orders =
        Choices.permutations(9).carrying(0, (before, at) -> before * 3 ^ at.last());
    Runnable work = () -> {
      orders.forEachSolution(at -> at.value() >= 0);
      orders.minimize(Prefix::value);
    };
    work.run();
    assertThat(Allocation.of(work)).isLessThan(100_000);
  }

  private static String refusal(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }

  @Example
  void sizes_outOfRange_areRefusedByEveryFamily() {
    List<BiFunction<Integer, Integer, Choices<Void>>> families = List.of(
        Choices::combinations,
        Choices::combinationsWithRepetition,
        Choices::permutations,
        Choices::sequences);
    for (BiFunction<Integer, Integer, Choices<Void>> family : families) {
      assertThat(refusal(() -> family.apply(3, -1)))
          .isEqualTo("the number to choose is negative: -1");
      assertThat(refusal(() -> family.apply(-2, 1)))
          .isEqualTo("the number of elements is negative: -2");
    }
    assertThat(refusal(() -> Choices.partitions(-2, 1)))
        .isEqualTo("the number of elements is negative: -2");
    assertThat(refusal(() -> Choices.product(1, -2)))
        .isEqualTo("the size at index 1 is negative: -2");
    assertThat(refusal(() -> Choices.multisetPermutations(1, -2)))
        .isEqualTo("the number of copies at index 1 is negative: -2");
    assertThat(refusal(() -> Choices.multisetPermutations(1, Integer.MAX_VALUE)))
        .isEqualTo("2147483648 elements are too many to put in order");
  }

  @Example
  void misuse_isRefusedWithItsCause() {
    assertThrows(IllegalArgumentException.class, () -> Choices.subsets(3, 2, 1));
    Choices<Void> subsets = Choices.subsets(3);
    int[] shared = {0};
    assertThat(assertThrows(
            IllegalArgumentException.class,
            () -> subsets
                .carryingBuffer(() -> shared, (before, at, after) -> {})
                .search()
                .count()))
        .hasMessageThat()
        .contains("a new buffer each time");
    assertThrows(
        IllegalStateException.class,
        () -> subsets.where(at -> true).carryingState("", (before, at) -> before));
    assertThrows(NoSuchElementException.class, () -> subsets.minimize(Prefix::last));
    assertThrows(IndexOutOfBoundsException.class, () -> subsets.minimize(at -> at.get(0)));
  }
}
