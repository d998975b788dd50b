package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.backtracking.constraints.ConstraintSearch;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class ConstraintsTest {
  private static final Axis X = Axis.between(1, 9).named("x");
  private static final Axis Y = Axis.between(1, 9).named("y");
  private static final Constraints XY = Constraints.over(List.of(X, Y));

  static Constraints queens(int n) {
    List<Axis> columns = Constraints.variables(n, 0, n - 1);
    return Constraints.over(columns)
        .allDifferent(columns)
        .allDifferent(columns, IntStream.range(0, n).toArray())
        .allDifferent(columns, IntStream.range(0, n).map(row -> -row).toArray());
  }

  /** Jobs for as many people, at random prices of few sizes, so that many answers tie. */
  static Constraints assignmentProblem(int n) {
    List<Axis> all = Constraints.variables(2 * n, 0, n - 1);
    Random random = new Random(1);
    Constraints model = Constraints.over(all).allDifferent(all.subList(0, n));
    for (int person = 0; person < n; person++) {
      int[][] prices = IntStream.range(0, n)
          .mapToObj(job -> new int[] {job, job / 2 + random.nextInt(2)})
          .toArray(int[][]::new);
      model = model.table(List.of(all.get(person), all.get(n + person)), prices);
    }
    return model.cost(all.subList(n, 2 * n), IntStream.range(0, n).map(i -> 1).toArray());
  }

  /** Both the marks and their distances are variables, and the cost is the last mark. */
  private static Constraints golombRuler(int markCount, int maxLength) {
    List<Axis> all = Constraints.variables(markCount * (markCount + 1) / 2, 0, maxLength);
    Constraints model = Constraints.over(all)
        .equal(all.get(0), 0)
        .allDifferent(all.subList(markCount, all.size()))
        .cost(all.get(markCount - 1));
    for (int from = 0, distance = markCount; from < markCount; from++) {
      for (int to = from + 1; to < markCount; to++) {
        model = model
            .less(all.get(from), all.get(to))
            .sum(
                List.of(all.get(to), all.get(from), all.get(distance++)), new int[] {1, -1, -1}, 0);
      }
    }
    return model;
  }

  @Test
  void golombRuler_narrowOrWide_isFoundInFewNodes() {
    for (int maxLength : new int[] {60, 200}) {
      Outcome<Assignment> ruler = golombRuler(8, maxLength).search().cheapest();
      assertThat(ruler.orElseThrow().toArray()[7]).isEqualTo(34);
      assertThat(ruler.work().nodes()).isLessThan(10_000);
    }
  }

  @Test
  void cheapest_stopped_givesMoreThanTheLeastValueOfTheCost() {
    Backtracking<Assignment> ruler = golombRuler(11, 200).search();
    Outcome<?> early = ruler.cheapest(Budget.unlimited().withMaxNodes(20));
    Outcome<?> late = ruler.cheapest(Budget.unlimited().withMaxNodes(1000));
    long bound = ((Outcome.Stopped<?>) late).lowerBound().orElseThrow();
    assertThat(bound).isGreaterThan(((Outcome.Stopped<?>) early).lowerBound().orElseThrow());
    assertThat(bound).isAtMost(72);
  }

  private static String refusalOf(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }

  @Test
  void count_longEnoughToBeShared_isTheSameOnTwoThreads() {
    assertThat(queens(12).search().threads(Threads.of(2)).count()).isEqualTo(Count.exactly(14_200));
  }

  @Test
  void cheapest_longEnoughToBeShared_givesTheSameWitnessOnTwoThreads() {
    Backtracking<Assignment> search =
        assignmentProblem(10).search(new ConstraintSearch.Schedule(2, 4));
    Outcome<Assignment> alone = search.cheapest();
    assertThat(alone.work().nodes()).isGreaterThan(10_000);
    assertThat(search.threads(Threads.of(2)).cheapest()).isEqualTo(alone);
  }

  @Test
  void first_wideDomains_placesAHundredQueensInFewNodes() {
    int[] columns = queens(100)
        .search()
        .first(Budget.unlimited().withMaxNodes(20_000))
        .orElseThrow()
        .toArray();
    for (int slope = -1; slope <= 1; slope++) {
      int step = slope;
      assertThat(IntStream.range(0, 100)
              .map(row -> columns[row] + step * row)
              .distinct()
              .count())
          .isEqualTo(100);
    }
  }

  @Test
  void allDifferent_wideAndAValueShort_isImpossibleAtOnce() {
    List<Axis> pigeons = Constraints.variables(100, 1, 99);
    assertThat(Constraints.over(pigeons)
            .allDifferent(pigeons)
            .search()
            .count(Budget.unlimited().withMaxNodes(1)))
        .isEqualTo(Count.exactly(0));
  }

  @Test
  void allDifferent_wideWithOnePlaceForAValue_fixesItWithoutSearch() {
    List<Axis> all = new ArrayList<>(Constraints.variables(69, 1, 69));
    all.add(Axis.between(1, 70));
    Backtracking<Assignment> search =
        Constraints.over(all).allDifferent(all).branchingOn(all.subList(69, 70)).search();
    assertThat(search.first(Budget.unlimited().withMaxNodes(72)).orElseThrow().get(all.get(69)))
        .isEqualTo(70);
  }

  @Test
  void first_manyVariables_picksEachFromATournament() {
    List<Axis> path = Constraints.variables(20_000, 0, 2);
    Constraints model = Constraints.over(path);
    for (int i = 1; i < path.size(); i++) {
      model = model.notEqual(path.get(i - 1), path.get(i));
    }
    List<Assignment> some = model.search().solutions().limit(300).toList();
    assertThat(some).containsNoDuplicates();
    int[] last = some.get(299).toArray();
    assertThat(IntStream.range(1, last.length).allMatch(i -> last[i - 1] != last[i]))
        .isTrue();
  }

  @Test
  void branchingOn_givesTheSolutionsSorted() {
    List<Axis> digits = Constraints.variables(4, 0, 9);
    List<int[]> found = Constraints.over(digits)
        .sum(digits, 18)
        .branchingOn(digits)
        .search()
        .solutions()
        .map(Assignment::toArray)
        .toList();
    assertThat(found).hasSize(670);
    assertThat(found).isInStrictOrder((Comparator<int[]>) Arrays::compare);
  }

  @Test
  void noVariables_haveOneEmptySolution() {
    assertThat(Constraints.over(List.of()).search().count()).isEqualTo(Count.exactly(1));
    assertThat(Constraints.over(List.of()).sum(List.of(), 1).search().count())
        .isEqualTo(Count.exactly(0));
  }

  @Test
  void extremeValues_doNotOverflow() {
    Axis high = Axis.between(Integer.MAX_VALUE - 100, Integer.MAX_VALUE);
    Axis low = Axis.between(Integer.MIN_VALUE, Integer.MIN_VALUE + 3);
    Constraints model =
        Constraints.over(List.of(high, low)).notEqual(high, low).sum(List.of(high, low), -1);
    assertThat(model
            .sumBetween(List.of(low), Long.MIN_VALUE, Long.MAX_VALUE)
            .search()
            .count())
        .isEqualTo(Count.exactly(4));
    assertThat(model
            .sumBetween(List.of(low), Long.MAX_VALUE, Long.MAX_VALUE)
            .search()
            .count())
        .isEqualTo(Count.exactly(0));
    assertThat(model
            .cost(List.of(high), new int[] {-1})
            .search()
            .cheapest()
            .orElseThrow()
            .get(high))
        .isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void slowPropagation_isStoppedWithinItsNode() {
    List<Axis> two = Constraints.variables(2, 0, 1_000_000);
    AtomicInteger looks = new AtomicInteger();
    Count count = Constraints.over(two)
        .less(two.get(0), two.get(1))
        .less(two.get(1), two.get(0))
        .search()
        .count(Budget.unlimited().withCancellation(() -> looks.incrementAndGet() > 3));
    assertThat(count.stopReason()).hasValue(StopReason.CANCELLED);
    assertThat(count.work().nodes()).isEqualTo(1);
  }

  @Test
  void badArguments_areRefusedWithTheirCause() {
    assertThat(refusalOf(() -> Constraints.over(List.of(Axis.below(2_000_000).named("n")))))
        .isEqualTo(
            "the domain of 'n 0..1999999' is too large: it has 2000000 values, and the limit is 1048576");
    assertThat(refusalOf(() -> Constraints.over(List.of(X, X))))
        .isEqualTo("variable 'x 1..9' is given twice");
    assertThat(refusalOf(() -> Constraints.over(List.of(X)).less(X, Y)))
        .isEqualTo("'y 1..9' is not a variable of this model");
    assertThat(refusalOf(
            () -> Constraints.over(Constraints.variables(2, 0, 9)).equal(Axis.between(0, 9), 1)))
        .endsWith("of this model, though one looks like it: an axis equals only itself");
    assertThat(refusalOf(() -> XY.sum(List.of(X, Y), new int[] {1}, 3)))
        .isEqualTo("there are 1 weights for 2 variables");
    assertThat(refusalOf(() -> XY.table(List.of(X, Y), new int[][] {{1, 2}, {3}})))
        .isEqualTo("tuple 1 has 1 values for 2 variables");
    assertThat(refusalOf(() -> XY.count(List.of(X), 1, 2, 1)))
        .isEqualTo("a count cannot be from 2 to 1");
    assertThat(refusalOf(
            () -> XY.propagator(List.of(X), at -> at.isFixed(Y)).search().first()))
        .isEqualTo("'y 1..9' is not a variable of this propagator");
    List<Axis> wide = Constraints.variables(2, Integer.MAX_VALUE - 99_999, Integer.MAX_VALUE);
    assertThat(refusalOf(() -> Constraints.over(wide).cost(wide, new int[] {Integer.MIN_VALUE, 1})))
        .contains("2^61");
    assertThat(refusalOf(
            () -> Constraints.over(wide).automaton(wide, 1, (state, value) -> 0, state -> true)))
        .contains("span 100000 values");
    assertThat(refusalOf(() -> Constraints.over(wide).where(wide, at -> true)))
        .contains("write a propagator");
  }
}
