package dev.solvekit.benchmarks.grids;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Components;
import dev.solvekit.core.Offset;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The fast paths of masks, each beside the general way to the same mask. */
@Case("Fast paths of masks")
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class MaskBenchmark extends Comparison {
  @Param({"12", "1000"})
  public int side;

  private CharGrid map;
  private BitGrid open;
  private Cell seed;

  @Setup
  public void setUp() {
    Random random = new Random(1);
    map = CharGrid.generate(side, side, (row, column) -> random.nextInt(3) == 0 ? '#' : '.');
    open = map.where(".");
    seed = open.cells().get(open.count() / 2);
  }

  @Benchmark
  public int where() {
    return answer(map.where("#").count());
  }

  @Benchmark
  @Peer(value = "a symbol at a time", against = "where")
  public int whereByCell() {
    return answer(BitGrid.generate(side, side, (row, column) -> map.get(row, column) == '#')
        .count());
  }

  @Benchmark
  public int flood() {
    return answer(open.flood(seed, Offset.ORTHOGONAL).count());
  }

  @Benchmark
  @Peer(value = "labelling all components", against = "flood")
  public int floodByLabels() {
    Components regions = Components.of(open, Offset.ORTHOGONAL);
    int wanted = regions.label(seed).orElseThrow();
    return answer(regions.where(label -> label == wanted).count());
  }
}
