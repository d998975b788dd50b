package dev.solvekit.benchmarks.unionfind;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.unionfind.StringDisjointSets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/** "Aa" and "BB" have one hash code, and so have all strings of sixteen of them. */
@Case("65,536 names with one String.hashCode")
public class CollidingNamesBenchmark extends Comparison {
  private static final int BLOCKS = 16;
  private static final int NAMES = 1 << BLOCKS;

  private final SplittableRandom random = new SplittableRandom(1);
  private final List<String> colliding =
      IntStream.range(0, NAMES).mapToObj(CollidingNamesBenchmark::collidingName).toList();
  private final List<String> ordinary =
      Stream.generate(() -> NamePairs.letters(random, 2 * BLOCKS)).limit(NAMES).toList();

  private static String collidingName(int bits) {
    StringBuilder name = new StringBuilder();
    for (int block = 0; block < BLOCKS; block++) {
      name.append((bits >> block & 1) == 0 ? "Aa" : "BB");
    }
    return name.toString();
  }

  @Benchmark
  public int ours() {
    return chain(colliding);
  }

  @Benchmark
  @Peer("ours on random names of that length")
  public int randomNames() {
    return chain(ordinary);
  }

  private int chain(List<String> names) {
    StringDisjointSets sets = StringDisjointSets.create();
    sets.unionAll(names.subList(0, NAMES - 1), names.subList(1, NAMES));
    return answer(sets.sizeOf(names.get(0)));
  }
}
