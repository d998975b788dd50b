package dev.solvekit.benchmarks.grids;

import boofcv.alg.filter.binary.LinearContourLabelChang2004;
import boofcv.struct.ConfigLength;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayS32;
import boofcv.struct.image.GrayU8;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Components;
import dev.solvekit.core.Offset;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Labels a mask that each side holds in its own form, and writes every label out. The peers reuse
 * their buffers, and BoofCV is told to keep no contours.
 */
@Case("Components of 4000×4000")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class ComponentsBenchmark extends Comparison {
  private static final int SIDE = 4000;
  private static final int WIDTH = SIDE + 2;
  private static final int UNLABELLED = -1;

  /** The side of the squares that are set or clear at random, half of them each: 1 is noise. */
  @Param({"1", "16"})
  public int grain;

  @Param({"4", "8"})
  public int neighbours;

  private final int[] framed = new int[WIDTH * WIDTH];
  private final int[] labels = new int[WIDTH * WIDTH];
  private final int[] queue = new int[SIDE * SIDE];
  private final GrayU8 image = new GrayU8(SIDE, SIDE);
  private final GrayS32 labelImage = new GrayS32(SIDE, SIDE);
  private BitGrid mask;
  private List<Offset> steps;
  private LinearContourLabelChang2004 boofCv;

  @Setup
  public void setUp() {
    Random random = new Random(1);
    BitGrid coarse =
        BitGrid.generate(SIDE / grain, SIDE / grain, (row, column) -> random.nextBoolean());
    mask = BitGrid.generate(SIDE, SIDE, (row, column) -> coarse.get(row / grain, column / grain));
    mask.cells().forEach(cell -> {
      framed[(cell.row() + 1) * WIDTH + cell.column() + 1] = UNLABELLED;
      image.set(cell.column(), cell.row(), 1);
    });
    steps = neighbours == 4 ? Offset.ORTHOGONAL : Offset.SURROUNDING;
    boofCv =
        new LinearContourLabelChang2004(neighbours == 4 ? ConnectRule.FOUR : ConnectRule.EIGHT);
    boofCv.setSaveInternalContours(false);
    boofCv.setMaxContourLength(ConfigLength.fixed(0));
  }

  @Benchmark
  public int ours(Blackhole sink) {
    Components components = Components.of(mask, steps);
    sink.consume(components.labelsOr(UNLABELLED));
    return answer(components.count());
  }

  @Benchmark
  @Peer("BFS on flat arrays")
  public int breadthFirst() {
    int[] deltas =
        steps.stream().mapToInt(step -> step.rows() * WIDTH + step.columns()).toArray();
    System.arraycopy(framed, 0, labels, 0, labels.length);
    int count = 0;
    for (int first = 0; first < labels.length; first++) {
      if (labels[first] == UNLABELLED) {
        labels[first] = ++count;
        queue[0] = first;
        for (int head = 0, tail = 1; head < tail; head++) {
          for (int delta : deltas) {
            int next = queue[head] + delta;
            if (labels[next] == UNLABELLED) {
              labels[next] = count;
              queue[tail++] = next;
            }
          }
        }
      }
    }
    return answer(count);
  }

  @Benchmark
  @Peer("BoofCV")
  public int contourTracing() {
    boofCv.process(image, labelImage);
    return answer(boofCv.getContours().size);
  }
}
