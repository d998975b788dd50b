package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.unionfind.DifferenceDisjointSets.Verdict.CONTRADICTED;
import static dev.solvekit.unionfind.DifferenceDisjointSets.Verdict.IMPLIED;
import static dev.solvekit.unionfind.DifferenceDisjointSets.Verdict.JOINED;
import static dev.solvekit.unionfind.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.unionfind.DifferenceDisjointSets.Verdict;
import dev.solvekit.unionfind.Pairs.Pair;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

final class DifferenceDisjointSetsTest {
  /** The twin holds exact heights, and shifts a whole group at each union. */
  static final class Twins {
    private final DifferenceDisjointSets sets = DifferenceDisjointSets.create(Pairs.COUNT);
    private final NaiveSets<Integer> model = NaiveSets.below(Pairs.COUNT);
    private BigInteger[] heights =
        Collections.nCopies(Pairs.COUNT, BigInteger.ZERO).toArray(BigInteger[]::new);

    void union(int first, int second, long difference) {
      BigInteger shift =
          heights[first].subtract(heights[second]).subtract(BigInteger.valueOf(difference));
      if (model.connected(first, second)) {
        assertThat(sets.union(first, second, difference))
            .isEqualTo(shift.signum() == 0 ? IMPLIED : CONTRADICTED);
        return;
      }
      BigInteger[] shifted = heights.clone();
      model.membersOf(second).forEach(member -> shifted[member] = heights[member].add(shift));
      NaiveSets<Integer> joined = model.copy();
      joined.union(first, second);
      List<BigInteger> group =
          joined.membersOf(first).stream().map(Arrays.asList(shifted)::get).toList();
      if (Collections.max(group).subtract(Collections.min(group)).bitLength() >= Long.SIZE) {
        assertThrows(ArithmeticException.class, () -> sets.union(first, second, difference));
      } else {
        assertThat(sets.union(first, second, difference)).isEqualTo(JOINED);
        model.union(first, second);
        heights = shifted;
      }
    }

    void ask(Pair pair) {
      assertThat(model.membersOf(pair.first())).hasSize(sets.sizeOf(pair.first()));
      if (model.connected(pair.first(), pair.second())) {
        assertThat(sets.difference(pair.first(), pair.second()))
            .hasValue(heights[pair.first()].subtract(heights[pair.second()]).longValueExact());
      } else {
        assertThat(sets.difference(pair.first(), pair.second())).isEmpty();
      }
    }
  }

  @Property
  void anyActions_matchTheNaiveTwin(@ForAll("chains") ActionChain<Twins> chain) {
    Twins end = chain.run();
    assertThat(Pairs.boxed(end.sets.groups())).isEqualTo(end.model.groups());
    assertThat(end.model.groups()).hasSize(end.sets.groupCount());
  }

  @Provide
  Arbitrary<ActionChain<Twins>> chains() {
    Arbitrary<Long> differences = Arbitraries.oneOf(
        Arbitraries.longs().between(-1, 1),
        Arbitraries.of(Long.MIN_VALUE, -Long.MAX_VALUE, Long.MAX_VALUE, 1L << 62, -1L << 61));
    Action.Independent<Twins> union = () -> Combinators.combine(Pairs.any(), differences)
        .as((pair, difference) -> Transformer.mutate(
            "union" + pair + difference,
            twins -> twins.union(pair.first(), pair.second(), difference)));
    return ActionChain.startWith(Twins::new)
        .withAction(union)
        .withAction(Pairs.action("ask", Twins::ask))
        .withMaxTransformations(60);
  }

  /** The twin holds a residue for each element, and shifts a whole group at each union. */
  @Property
  @StatisticsReport(onFailureOnly = true)
  void anyStatementsModulo_matchTheNaiveTwin(
      @ForAll("moduli") long modulus, @ForAll Random random) {
    DifferenceDisjointSets sets = DifferenceDisjointSets.createModulo(Pairs.COUNT, modulus);
    NaiveSets<Integer> model = NaiveSets.below(Pairs.COUNT);
    BigInteger m = BigInteger.valueOf(modulus);
    BigInteger[] heights =
        Collections.nCopies(Pairs.COUNT, BigInteger.ZERO).toArray(BigInteger[]::new);
    for (int step = 0; step < 40; step++) {
      int first = random.nextInt(Pairs.COUNT);
      int second = random.nextInt(Pairs.COUNT);
      long known = heights[first].subtract(heights[second]).mod(m).longValueExact();
      long[] choices = {known, known - modulus, Long.MIN_VALUE, Long.MAX_VALUE, random.nextLong()};
      long stated = choices[random.nextInt(choices.length)];
      BigInteger shift =
          BigInteger.valueOf(known).subtract(BigInteger.valueOf(stated)).mod(m);
      boolean connected = model.connected(first, second);
      assertThat(sets.difference(first, second))
          .isEqualTo(connected ? OptionalLong.of(known) : OptionalLong.empty());
      Verdict verdict = !connected ? JOINED : shift.signum() == 0 ? IMPLIED : CONTRADICTED;
      assertThat(sets.union(first, second, stated)).isEqualTo(verdict);
      if (!connected) {
        model.membersOf(second).forEach(member -> heights[member] = heights[member].add(shift));
        model.union(first, second);
      }
      Statistics.collect(verdict);
    }
    assertThat(Pairs.boxed(sets.groups())).isEqualTo(model.groups());
    Statistics.coverage(seen -> {
      for (Verdict verdict : Verdict.values()) {
        seen.check(verdict).count(count -> count > 0);
      }
    });
  }

  @Provide
  Arbitrary<Long> moduli() {
    return Arbitraries.of(1L, 2L, 3L, 1_000_000_007L, (1L << 62) + 1, Long.MAX_VALUE);
  }

  @Test
  void createModulo_noPositiveModulus_isRefused() {
    assertRefused(
        "the modulus must be positive, not 0", () -> DifferenceDisjointSets.createModulo(3, 0));
  }

  @Test
  void union_pastALong_isRefusedAndJoinsNothing() {
    DifferenceDisjointSets sets = DifferenceDisjointSets.create(3);
    assertThat(sets.union(0, 1, Long.MAX_VALUE)).isEqualTo(JOINED);
    assertThat(assertThrows(ArithmeticException.class, () -> sets.union(1, 2, 1)))
        .hasMessageThat()
        .isEqualTo(
            "a difference of 1 between 1 and 2 puts two members further apart than a long holds");
    assertThat(sets.toString()).isEqualTo("3 elements in 2 groups");
    assertRefused("an element must be at least 0 and below 3, not -1", () -> sets.union(0, -1, 0));
  }
}
