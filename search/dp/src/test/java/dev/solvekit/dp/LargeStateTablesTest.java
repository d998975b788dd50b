package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.math.BigIntegerMath;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.testing.Allocation;
import dev.solvekit.testing.ChildJvm;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Tables too large for a sweep to keep, and chains too long for the call stack. */
final class LargeStateTablesTest {
  private static final Budget FREE = Budget.unlimited();
  private static final long MODULUS = 1_000_000_007;

  @Property(tries = 25)
  void window_growsToAnyReach_pulledOrPushed(
      @ForAll @IntRange(min = 1, max = 90_000) int leap, @ForAll boolean descends) {
    int size = 400_000;
    long[] ways = new long[size];
    for (int n = 0; n < size; n++) {
      ways[n] = n == 0 ? 1 : (ways[n - 1] + (n >= leap ? ways[n - leap] : 0)) % MODULUS;
    }
    int sign = descends ? -1 : 1;
    Axis line = descends ? Axis.between(1 - size, 0) : Axis.below(size);
    StateDp dp = descends ? StateDp.over(line).sweep(line) : StateDp.over(line).sweep();
    StateTable.OfLong pulled = dp.longsModulo(
        MODULUS, (at, n) -> n == 0 ? 1 : at.value(n - sign) + at.valueOr(n - sign * leap, 0));
    StateTable.OfLong pushed = dp.moves((next, n) -> {
          next.add(n + sign);
          next.add(n + sign * leap);
        })
        .from(0)
        .countsModulo(MODULUS);
    long sum = 0;
    for (long count : ways) {
      sum = (sum + count) % MODULUS;
    }
    for (StateTable.OfLong table : List.of(pulled, pushed)) {
      assertThat(table.get(sign * (size - 1))).isEqualTo(ways[size - 1]);
      assertThat(table.sum()).isEqualTo(sum);
      assertThat(table.get(sign * 5)).isEqualTo(ways[5]);
      assertThat(table.get(sign * 300_000)).isEqualTo(ways[300_000]);
    }
  }

  @Test
  void objects_slideWithTheWindow() {
    Axis row = Axis.below(400);
    Axis column = Axis.below(300);
    StateDp lattice = StateDp.over(row, column).sweep();
    StateTable<BigInteger> pulled = lattice.objects(at -> {
      int r = at.get(row);
      int c = at.get(column);
      return r + c == 0
          ? BigInteger.ONE
          : at.valueOr(r - 1, c, BigInteger.ZERO).add(at.valueOr(r, c - 1, BigInteger.ZERO));
    });
    StateTable<BigInteger> pushed = lattice
        .moves((next, r, c) -> {
          next.add(r + 1, c);
          next.add(r, c + 1);
        })
        .from(0, 0)
        .exactCounts();
    for (StateTable<BigInteger> table : List.of(pulled, pushed)) {
      assertThat(table.get(FREE.withMaxMemory(1 << 20), 399, 299))
          .isEqualTo(Outcome.solved(BigIntegerMath.binomial(698, 299)));
    }
  }

  @Test
  void objects_areChargedForOneWindow_howeverOftenItSlides() {
    Axis row = Axis.below(4000);
    Axis column = Axis.below(300);
    StateTable<Integer> depths = StateDp.over(row, column)
        .sweep()
        .objects(at -> at.valueOr(at.get(row) - 1, at.get(column), 0) + 1);

    assertThat(depths.get(FREE.withMaxMemory(1 << 20), 3999, 299)).isEqualTo(Outcome.solved(4000));
  }

  @Test
  void plan_keepsTheWholeTable_whereAValueNeedsAWindow() {
    OptionTable steps = StateDp.over(Axis.below(1000), Axis.below(1000))
        .sweep()
        .minimize((at, r, c) -> {
          if (r + c == 0) {
            at.option(0);
          }
          at.option(2).plus(r - 1, c);
          at.option(2).plus(r, c - 1);
          at.option(3).plus(r - 1, c - 1);
        });
    Budget small = FREE.withMaxMemory(1 << 20);
    assertThat(steps.plan(small, 999, 500)).isEqualTo(Outcome.stopped(StopReason.MEMORY));
    assertThat(steps.get(small, 999, 500).orElseThrow()).hasValue(3 * 500 + 2 * 499);
    assertThat(steps.plan(999, 500).orElseThrow().choices()).hasSize(1000);
  }

  @Test
  void table_tooLargeForTheCap_isStoppedBeforeItIsAllocated() {
    StateDp dp = StateDp.over(Axis.below(100), Axis.below(10_000));
    StateDp beyondAnArray = StateDp.over(Axis.subsetsOf(30), Axis.subsetsOf(30));
    for (StateTable<?> table : List.of(
        dp.longs(at -> 0),
        dp.objects(at -> ""),
        beyondAnArray.longs(at -> 0),
        beyondAnArray.sweep().longs(at -> 0),
        beyondAnArray.moves(next -> {}).from(0, 0).counts())) {
      Budget cap = FREE.withMaxMemory(table instanceof StateTable.OfLong ? 7 << 20 : 12 << 20);
      assertThat(table.get(cap, 0, 0)).isEqualTo(Outcome.stopped(StopReason.MEMORY));
      assertThat(Allocation.of(() -> table.get(cap, 0, 0))).isLessThan(32 << 10);
    }
  }

  @Test
  void memoized_chainOfAMillion_needsNoDeepStack() throws InterruptedException {
    List<Long> lengths = new ArrayList<>();
    StateTable.OfLong chain =
        StateDp.over(Axis.below(1_000_000)).longs((at, n) -> 1 + at.valueOr(n - 1, 0));
    Thread shallow = new Thread(null, () -> lengths.add(chain.get(999_999)), "shallow", 256 << 10);
    shallow.start();
    shallow.join();
    assertThat(lengths).containsExactly(1_000_000L);
  }

  @Test
  void memoized_deepStateThatReadsMany_isTriedOnlyAFewTimes() {
    int leaves = 5000;
    int[] attempts = {0};
    OptionTable table = StateDp.over(Axis.below(leaves + 500)).maximize((at, n) -> {
      if (n < leaves) {
        at.option(n % 77);
      } else if (n > leaves) {
        at.option(1).plus(n - 1);
      } else {
        attempts[0]++;
        for (int leaf = 0; leaf < leaves; leaf++) {
          at.option(0).plus(leaf);
        }
      }
    });
    assertThat(table.get(leaves + 499)).hasValue(76 + 499);
    assertThat(attempts[0]).isLessThan(10);
  }

  @Test
  void longSweep_getsALoopOfItsOwn_andAllocatesNothingForAState() {
    StateDp dp = StateDp.over(Axis.below(1000), Axis.below(1000)).sweep();
    Set<Class<?>> lastViews = ConcurrentHashMap.newKeySet();
    DpFunctions.ToLong2 one = (at, r, c) -> r + c == 1998 && lastViews.add(at.getClass()) ? 1 : 0;
    DpFunctions.ToLong2 other = (at, r, c) -> r + c == 1998 && lastViews.add(at.getClass()) ? 2 : 0;
    assertThat(dp.longs(one).sum() + dp.longs(other).sum()).isEqualTo(3);
    assertThat(lastViews.stream().map(Class::isHidden).toList()).containsExactly(true, true);
    assertThat(Allocation.of(() -> dp.longs(one).sum())).isLessThan(1_000_000);
  }

  @Test
  void commonSubsequence_ofFiftyThousandLetters_fitsASmallHeap() {
    ChildJvm run = ChildJvm.run("64m", LongStrings.class);
    assertThat(run.err()).isEmpty();
    assertThat(run.out().strip()).isEqualTo("49999");
  }

  static final class LongStrings {
    private LongStrings() {}

    public static void main(String[] arguments) {
      char[] a = "ab".repeat(25_000).toCharArray();
      char[] b = "ba".repeat(25_000).toCharArray();
      System.out.println(StateDp.over(Axis.below(a.length), Axis.below(b.length))
          .sweep()
          .longs((at, i, j) -> a[i] == b[j]
              ? at.valueOr(i - 1, j - 1, 0) + 1
              : Math.max(at.valueOr(i - 1, j, 0), at.valueOr(i, j - 1, 0)))
          .get(a.length - 1, b.length - 1));
    }
  }
}
