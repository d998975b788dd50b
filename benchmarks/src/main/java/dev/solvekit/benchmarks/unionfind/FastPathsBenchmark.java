package dev.solvekit.benchmarks.unionfind;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.base.Utf8;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.unionfind.ConcurrentDisjointSets;
import dev.solvekit.unionfind.IntDisjointSets;
import dev.solvekit.unionfind.LongDisjointSets;
import dev.solvekit.unionfind.StringDisjointSets;
import dev.solvekit.unionfind.StringInterner;
import dev.solvekit.unionfind.intern.ByteSlices;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each fast path of the disjoint sets, against the same work without it. */
@Case("Fast paths of disjoint sets")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms3g", "-Xmx3g", "-XX:+UseParallelGC", "-XX:+UseTransparentHugePages"})
public class FastPathsBenchmark extends Comparison {
  private static final int PAIRS = NameUnionsBenchmark.PAIRS;
  private static final int INTS = 10_000_000;

  /** The pairs of {@link NameUnionsBenchmark}. */
  @State(Scope.Benchmark)
  public static class Names {
    final NamePairs pairs = NamePairs.random(PAIRS);

    @Setup
    public void settle() {
      System.gc();
    }
  }

  /** Random pairs of dense ints, and of sparse longs. */
  @State(Scope.Benchmark)
  public static class Numbers {
    private final SplittableRandom random = new SplittableRandom(1);
    final int[] first = random.ints(INTS, 0, INTS).toArray();
    final int[] second = random.ints(INTS, 0, INTS).toArray();
    final long[] firstLongs =
        random.longs(PAIRS, 0, PAIRS).map(n -> n << 32 | n).toArray();
    final long[] secondLongs =
        random.longs(PAIRS, 0, PAIRS).map(n -> n << 32 | n).toArray();
  }

  /** The lengths of ten million slices of 8 to 20 letters. */
  @State(Scope.Benchmark)
  public static class Slices {
    final int[] lengths = new SplittableRandom(1).ints(INTS, 8, 21).toArray();
    final byte[] text = NamePairs.letters(new SplittableRandom(2), 20).getBytes(US_ASCII);
    final byte[] copy = new byte[text.length];
  }

  @Benchmark
  public int nameBatch(Names names) {
    StringDisjointSets sets = StringDisjointSets.create();
    sets.unionAll(names.pairs.first(), names.pairs.second());
    return answer(sets.groupCount());
  }

  @Benchmark
  public int namePair(Names names) {
    StringDisjointSets sets = StringDisjointSets.create();
    for (int i = 0; i < PAIRS; i++) {
      sets.union(names.pairs.first().get(i), names.pairs.second().get(i));
    }
    return answer(sets.groupCount());
  }

  @Benchmark
  @Peer(
      value = "one name at a time",
      against = {"nameBatch", "namePair"})
  public int namesSingly(Names names) {
    StringInterner ids = StringInterner.create();
    IntDisjointSets sets = IntDisjointSets.create();
    for (int i = 0; i < PAIRS; i++) {
      sets.union(
          ids.intern(names.pairs.first().get(i)),
          ids.intern(names.pairs.second().get(i)));
    }
    return answer(sets.groupCount());
  }

  @Benchmark
  public int longBatch(Numbers pairs) {
    LongDisjointSets sets = LongDisjointSets.create();
    sets.unionAll(pairs.firstLongs, pairs.secondLongs);
    return answer(sets.groupCount());
  }

  @Benchmark
  @Peer(value = "one pair a call", against = "longBatch")
  public int longsSingly(Numbers pairs) {
    LongDisjointSets sets = LongDisjointSets.create();
    for (int i = 0; i < PAIRS; i++) {
      sets.union(pairs.firstLongs[i], pairs.secondLongs[i]);
    }
    return answer(sets.groupCount());
  }

  @Benchmark
  public int intBatch(Numbers pairs) {
    IntDisjointSets sets = IntDisjointSets.create(INTS);
    sets.unionAll(pairs.first, pairs.second);
    return answer(sets.groupCount());
  }

  @Benchmark
  @Peer(value = "one pair a call", against = "intBatch")
  public int intsSingly(Numbers pairs) {
    IntDisjointSets sets = IntDisjointSets.create(INTS);
    for (int i = 0; i < INTS; i++) {
      sets.union(pairs.first[i], pairs.second[i]);
    }
    return answer(sets.groupCount());
  }

  @Benchmark
  public int lockFreeBatch(Numbers pairs) {
    ConcurrentDisjointSets sets = ConcurrentDisjointSets.create(INTS);
    sets.unionAll(pairs.first, pairs.second);
    return answer(sets.groupCount());
  }

  @Benchmark
  @Peer(value = "one pair a call", against = "lockFreeBatch")
  public int lockFreeSingly(Numbers pairs) {
    ConcurrentDisjointSets sets = ConcurrentDisjointSets.create(INTS);
    for (int i = 0; i < INTS; i++) {
      sets.union(pairs.first[i], pairs.second[i]);
    }
    return answer(sets.groupCount());
  }

  /** Checks, copies and compares each slice, as interning it does. */
  @Benchmark
  public int shortSlices(Slices slices) {
    int equal = 0;
    for (int length : slices.lengths) {
      ByteSlices.checkUtf8(slices.text, 0, length);
      ByteSlices.copy(slices.text, 0, slices.copy, 0, length);
      equal += ByteSlices.equal(slices.text, 0, slices.copy, 0, length) ? 1 : 0;
    }
    return answer(equal);
  }

  @Benchmark
  @Peer(value = "the JDK and Guava", against = "shortSlices")
  public int librarySlices(Slices slices) {
    int equal = 0;
    for (int length : slices.lengths) {
      boolean isText = Utf8.isWellFormed(slices.text, 0, length);
      System.arraycopy(slices.text, 0, slices.copy, 0, length);
      equal += isText && Arrays.equals(slices.text, 0, length, slices.copy, 0, length) ? 1 : 0;
    }
    return answer(equal);
  }
}
