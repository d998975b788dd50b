package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.unionfind.Refusals.assertRefused;

import dev.solvekit.unionfind.Pairs.Pair;
import java.util.Collections;
import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.state.ActionChain;
import org.junit.jupiter.api.Test;

final class ConcurrentDisjointSetsTest {
  private static final int THREADS = 4;

  record Twins(ConcurrentDisjointSets sets, NaiveSets<Integer> model) {
    void union(Pair pair) {
      assertThat(sets.connected(pair.first(), pair.second()))
          .isEqualTo(model.connected(pair.first(), pair.second()));
      assertThat(sets.union(pair.first(), pair.second()))
          .isEqualTo(model.union(pair.first(), pair.second()));
    }

    void label(Pair pair) {
      assertThat(model.labelOf(pair.first(), Comparator.naturalOrder()))
          .hasValue(sets.labelOf(pair.first()));
    }
  }

  @Property(tries = 100)
  void anyActions_matchTheNaiveTwin(@ForAll("chains") ActionChain<Twins> chain) {
    Twins end = chain.run();
    assertThat(Pairs.boxed(end.sets().groups())).isEqualTo(end.model().groups());
    assertThat(end.model().groups()).hasSize(end.sets().groupCount());
  }

  @Provide
  Arbitrary<ActionChain<Twins>> chains() {
    return ActionChain.startWith(() ->
            new Twins(ConcurrentDisjointSets.create(Pairs.COUNT), NaiveSets.below(Pairs.COUNT)))
        .withAction(Pairs.action("union", Twins::union))
        .withAction(Pairs.action("label", Twins::label))
        .withMaxTransformations(30);
  }

  /**
   * Each new element is the least so far, so every union of every thread goes for the one root. A
   * lost update splits the group, and a double one is counted twice.
   */
  @Test
  void union_allThreadsAtOneRoot_joinsEachElementOnceAndNeverLooksApart() throws Exception {
    int count = 1_000_000;
    ConcurrentDisjointSets sets = ConcurrentDisjointSets.create(count);
    int joins = sumOverThreads(thread -> {
      int joined = 0;
      for (int element = count - 2 - thread % 2; element >= 0; element -= 2) {
        joined += sets.union(element, count - 1) ? 1 : 0;
        if (!sets.connected(count - 1, element)) {
          throw new AssertionError(element + " looked apart after its union");
        }
      }
      return joined;
    });
    assertThat(joins).isEqualTo(count - 1);
    assertThat(sets.groupCount()).isEqualTo(1);
    assertThat(sets.groups()).hasSize(1);
  }

  @Test
  void unionAll_onManyThreads_givesTheGroupsOfOne() throws Exception {
    int count = 100_000;
    ConcurrentDisjointSets sets = ConcurrentDisjointSets.create(count);
    IntDisjointSets expected = IntDisjointSets.create(count);
    int[][] columns = IntStream.range(0, 2 * THREADS)
        .mapToObj(seed -> new Random(seed).ints(count / THREADS, 0, count).toArray())
        .toArray(int[][]::new);
    for (int thread = 0; thread < THREADS; thread++) {
      expected.unionAll(columns[2 * thread], columns[2 * thread + 1]);
    }
    int splitPairs = sumOverThreads(thread -> {
      int[] first = columns[2 * thread];
      int[] second = columns[2 * thread + 1];
      sets.unionAll(first, second);
      int[] groupOf = new int[count];
      sets.groups().forEach(group -> IntStream.of(group).forEach(m -> groupOf[m] = group[0]));
      return (int) IntStream.range(0, first.length)
          .filter(pair -> groupOf[first[pair]] != groupOf[second[pair]])
          .count();
    });
    assertThat(splitPairs).isEqualTo(0);
    assertThat(Pairs.boxed(sets.groups())).isEqualTo(Pairs.boxed(expected.groups()));
    assertThat(sets.groupCount()).isEqualTo(expected.groupCount());
  }

  @Test
  void unionAll_elementOutOfRange_keepsThePairsBeforeItAndNamesItsIndex() {
    ConcurrentDisjointSets sets = ConcurrentDisjointSets.create(200);
    assertRefused(
        "pair 200: an element must be at least 0 and below 200, not 200",
        () -> sets.unionAll(IntStream.range(0, 300).toArray(), new int[300]));
    assertRefused(
        "pair 0: an element must be at least 0 and below 200, not -1",
        () -> sets.unionAll(new int[] {0}, new int[] {-1}));
    assertThat(sets.toString()).isEqualTo("200 elements in 1 group");
  }

  /** Starts {@code work} on all threads at the same moment. */
  private static int sumOverThreads(IntUnaryOperator work) throws Exception {
    CyclicBarrier start = new CyclicBarrier(THREADS);
    Callable<Integer> task = () -> work.applyAsInt(start.await());
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      int sum = 0;
      for (Future<Integer> result : pool.invokeAll(Collections.nCopies(THREADS, task))) {
        sum += result.get();
      }
      return sum;
    } finally {
      pool.shutdown();
    }
  }
}
