package dev.solvekit.benchmarks.geometry;

import boofcv.alg.transform.ii.IntegralImageOps;
import boofcv.struct.image.GrayS32;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.RegionSums;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Random rectangles inside the grid. The cells are small enough for BoofCV's 32-bit table. Its
 * {@code block_zero} clips as we do; {@code block_unsafe} checks nothing. The time is that of all
 * the sums, because JMH would round the time of one down to whole nanoseconds.
 */
@Case("A million rectangle sums")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class RectangleBenchmark extends Comparison {
  private static final int QUERIES = 1_000_000;

  @Param({"200", "1000", "4000"})
  public int side;

  /** Top, left, bottom and right of each query, ends included. */
  private final int[] queries = new int[4 * QUERIES];

  private RegionSums sums;
  private GrayS32 integral;

  @Setup
  public void setUp() {
    Random random = new Random(1);
    IntGrid grid = Population.UNIFORM.generate(side, random);
    sums = RegionSums.of(grid);
    GrayS32 image = new GrayS32(side, side);
    image.data = grid.toArray();
    integral = IntegralImageOps.transform(image, null);
    for (int i = 0; i < queries.length; i += 4) {
      for (int axis = 0; axis < 2; axis++) {
        int one = random.nextInt(1, side);
        int other = random.nextInt(1, side);
        queries[i + axis] = Math.min(one, other);
        queries[i + axis + 2] = Math.max(one, other);
      }
    }
  }

  @Benchmark
  public long ours() {
    long total = 0;
    for (int i = 0; i < queries.length; i += 4) {
      int top = queries[i];
      int left = queries[i + 1];
      total += sums.sumRectangle(top, left, queries[i + 2] - top + 1, queries[i + 3] - left + 1);
    }
    return answer(total);
  }

  @Benchmark
  @Peer("BoofCV block_zero")
  public long clipping() {
    long total = 0;
    for (int i = 0; i < queries.length; i += 4) {
      total += IntegralImageOps.block_zero(
          integral, queries[i + 1] - 1, queries[i] - 1, queries[i + 3], queries[i + 2]);
    }
    return answer(total);
  }

  @Benchmark
  @Peer("BoofCV block_unsafe")
  public long unchecked() {
    long total = 0;
    for (int i = 0; i < queries.length; i += 4) {
      total += IntegralImageOps.block_unsafe(
          integral, queries[i + 1] - 1, queries[i] - 1, queries[i + 3], queries[i + 2]);
    }
    return answer(total);
  }
}
