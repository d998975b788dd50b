package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.dp.RandomRecurrence.own;
import static dev.solvekit.dp.RandomRecurrence.shifted;

import com.google.common.primitives.Ints;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.dp.RandomRecurrence.Arc;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

/** Memoized and swept tables of every kind against plain recursion, on random recurrences. */
final class StateOrdersTest {
  private static final long MODULUS = 1_000_003;

  private static long residue(BigInteger value) {
    return value.mod(BigInteger.valueOf(MODULUS)).longValue();
  }

  private static void coverInnerLoops(RandomRecurrence problem) {
    Statistics.label("inner loop")
        .collect(problem.innerLoop())
        .coverage(loops ->
            List.of("rows", "lanes", "none").forEach(loop -> loops.check(loop).count(c -> c > 0)));
  }

  private static long readOr(DpView.OfLong at, int[] s, RandomRecurrence problem) {
    return switch (s.length) {
      case 1 -> at.valueOr(s[0], 0L);
      case 2 -> at.valueOr(s[0], s[1], 0L);
      case 3 -> at.valueOr(s[0], s[1], s[2], 0L);
      default -> problem.contains(s) ? at.value(s) : 0;
    };
  }

  private static long sumAt(DpView.OfLong at, RandomRecurrence problem, int... state) {
    long sum = own(state);
    for (Arc arc : problem.arcs) {
      sum += arc.weight() * readOr(at, shifted(state, arc, 1), problem);
    }
    return sum;
  }

  /** Takes the form with parameters wherever there is one. */
  private static StateTable.OfLong residues(StateDp dp, RandomRecurrence problem) {
    return switch (problem.axes.length) {
      case 1 -> dp.longsModulo(MODULUS, (at, a) -> sumAt(at, problem, a));
      case 2 -> dp.longsModulo(MODULUS, (at, a, b) -> sumAt(at, problem, a, b));
      case 3 -> dp.longsModulo(MODULUS, (at, a, b, c) -> sumAt(at, problem, a, b, c));
      default -> dp.longsModulo(MODULUS, at -> sumAt(at, problem, problem.stateOf(at)));
    };
  }

  @Property(tries = 200)
  void pulledValues_ofEachType_matchRecursion(@ForAll long seed) {
    RandomRecurrence problem = new RandomRecurrence(seed);
    Statistics.collect(problem.axes.length);
    Statistics.coverage(arities ->
        List.of(1, 2, 3, 4, 5).forEach(n -> arities.check(n).count(c -> c > 0)));
    coverInnerLoops(problem);
    List<BigInteger> sums =
        problem.states().stream().map(s -> problem.sum(Ints.toArray(s))).toList();
    for (StateDp dp : problem.engines()) {
      assertThat(problem.valuesOf(residues(dp, problem)))
          .isEqualTo(sums.stream().map(StateOrdersTest::residue).toList());
      assertThat(problem.valuesOf(dp.longs(at -> sumAt(at, problem, problem.stateOf(at)))))
          .isEqualTo(sums.stream().map(BigInteger::longValue).toList());
      StateTable<BigInteger> exact = dp.objects(at -> {
        BigInteger sum = BigInteger.valueOf(own(problem.stateOf(at)));
        for (Arc arc : problem.arcs) {
          int[] next = shifted(problem.stateOf(at), arc, 1);
          sum = problem.contains(next)
              ? sum.add(at.value(next).multiply(BigInteger.valueOf(arc.weight())))
              : sum;
        }
        return sum;
      });
      assertThat(problem.valuesOf(exact)).isEqualTo(sums);
    }
  }

  @Property(tries = 200)
  void folds_overAnyPart_matchTheList(@ForAll long seed, @ForAll @IntRange(max = 60) int nodes) {
    RandomRecurrence problem = new RandomRecurrence(seed);
    Random random = new Random(seed + 1);
    int place = random.nextInt(problem.axes.length);
    int min = problem.axes[place].min() + random.nextInt(problem.axes[place].size());
    int max = random.nextInt(min, problem.axes[place].max() + 1);
    List<List<Integer>> states = problem.states().stream()
        .filter(s -> s.get(place) >= min && s.get(place) <= max)
        .toList();
    List<Long> values =
        states.stream().map(s -> residue(problem.sum(Ints.toArray(s)))).toList();
    for (StateDp dp : problem.engines()) {
      StateTable.OfLong part = residues(dp, problem).where(problem.axes[place], min, max);
      assertThat(part.sum(Budget.unlimited().withMaxNodes(nodes)).work().nodes())
          .isAtMost(nodes);

      assertThat(part.greatest().place())
          .isEqualTo(states.get(values.indexOf(Collections.max(values))));
      assertThat(part.least().place())
          .isEqualTo(states.get(values.indexOf(Collections.min(values))));
      assertThat(part.least().value()).isEqualTo(Collections.min(values));
      assertThat(part.sum()).isEqualTo(values.stream().mapToLong(v -> v).sum() % MODULUS);
    }
  }

  @Property(tries = 200)
  void pushedTotals_matchTheWaysBack(@ForAll long seed) {
    RandomRecurrence problem = new RandomRecurrence(seed);
    List<List<Integer>> states = problem.states();
    int[] start = Ints.toArray(states.get(new Random(seed + 1).nextInt(states.size())));
    coverInnerLoops(problem);
    Map<List<Integer>, BigInteger> known = new HashMap<>();
    List<BigInteger> ways = states.stream()
        .map(s -> problem.ways(Ints.toArray(s), start, known).shiftLeft(1))
        .toList();
    for (StateDp dp : problem.engines()) {
      StateMoves moves = dp.moves(next -> {
            for (Arc arc : problem.arcs) {
              int[] s = shifted(problem.stateOf(next), arc, -1);
              next.addTimes(arc.weight() - 1, s);
              switch (s.length) {
                case 1 -> next.add(s[0]);
                case 2 -> next.add(s[0], s[1]);
                case 3 -> next.add(s[0], s[1], s[2]);
                default -> next.add(s);
              }
            }
          })
          .fromAll(List.of(start, start));
      assertThat(problem.valuesOf(moves.exactCounts())).isEqualTo(ways);
      assertThat(problem.valuesOf(moves.countsModulo(MODULUS)))
          .isEqualTo(ways.stream().map(StateOrdersTest::residue).toList());
      if (ways.stream().allMatch(count -> count.bitLength() < 40)) {
        assertThat(problem.valuesOf(moves.counts()))
            .isEqualTo(ways.stream().map(BigInteger::longValue).toList());
        assertThat(problem.valuesOf(moves.probabilities()).stream()
                .map(Double::longValue)
                .toList())
            .isEqualTo(problem.valuesOf(moves.counts()));
      }
    }
  }

  private static void offer(DpView.Options at, RandomRecurrence problem) {
    int[] state = problem.stateOf(at);
    for (int i = 0; i < problem.arcs.size(); i++) {
      int[] s = shifted(state, problem.arcs.get(i), 1);
      DpView.Options option = at.option(problem.arcs.get(i).weight());
      boolean adds = RandomRecurrence.signOf(i) > 0;
      DpView.Options same = switch (s.length) {
        case 1 -> adds ? option.plus(s[0]) : option.minus(s[0]);
        case 2 -> adds ? option.plus(s[0], s[1]) : option.minus(s[0], s[1]);
        case 3 -> adds ? option.plus(s[0], s[1], s[2]) : option.minus(s[0], s[1], s[2]);
        default -> adds ? option.plus(s) : option.minus(s);
      };
      assertThat(same).isSameInstanceAs(option);
    }
    if (RandomRecurrence.isBase(state)) {
      at.option(own(state)).label(-1);
    }
  }

  @Property(tries = 100)
  void optima_matchRecursion_andTheirPlansReplay(@ForAll long seed, @ForAll boolean minimizes) {
    RandomRecurrence problem = new RandomRecurrence(seed);
    List<OptionTable> tables = problem.engines().stream()
        .map(dp -> minimizes
            ? dp.minimize(at -> offer(at, problem))
            : dp.maximize(at -> offer(at, problem)))
        .toList();
    for (List<Integer> numbers : problem.states()) {
      int[] state = Ints.toArray(numbers);
      Optional<Long> optimum = problem.optimum(state, minimizes ? 1 : -1);
      Statistics.collect(optimum.isPresent());
      Outcome<DpPlan> plan = tables.get(0).plan(state);
      assertThat(tables.get(1).plan(state)).isEqualTo(plan);
      assertThat(tables.get(1).get(state).stream().boxed().findAny()).isEqualTo(optimum);
      assertThat(plan.map(DpPlan::value).solution()).isEqualTo(optimum);
      assertThat(plan.map(found -> replay(found, state, problem)).solution()).isEqualTo(optimum);
    }
    assertThat(tables.get(0).best()).isEqualTo(tables.get(1).best());
    Statistics.coverage(cases -> {
      cases.check(true).count(c -> c > 0);
      cases.check(false).count(c -> c > 0);
    });
  }

  /** Follows the labels alone. */
  private static long replay(DpPlan plan, int[] start, RandomRecurrence problem) {
    int[] state = start;
    long value = 0;
    long sign = 1;
    for (DpPlan.Choice choice : plan.choices()) {
      assertThat(choice.state()).isEqualTo(Ints.asList(state));
      assertThat(choice.sign()).isEqualTo((int) sign);
      if (choice.label() < 0) {
        assertThat(RandomRecurrence.isBase(state)).isTrue();
        return value + sign * own(state);
      }
      Arc arc = problem.arcs.get(choice.label());
      assertThat(choice.cost()).isEqualTo(arc.weight());
      value += sign * arc.weight();
      sign *= RandomRecurrence.signOf(choice.label());
      state = shifted(state, arc, 1);
    }
    throw new AssertionError("the plan ends in no base case: " + plan);
  }
}
