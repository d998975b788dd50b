package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import dev.solvekit.core.bits.RunLabelling;
import dev.solvekit.core.bits.Words;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * The connected components of a grid: its islands, rooms or fields. Each has a <i>label</i>, from 0
 * in the reading order of their first cells.
 *
 * <pre>{@code
 * BitGrid land = BitGrid.parse("""
 *     ##..#
 *     .#..#""");
 * Components islands = Components.of(land, Offset.ORTHOGONAL);
 * int count = islands.count(); // 2
 * int largest = islands.largestSize(); // 3
 *
 * CharGrid garden = CharGrid.parse("AAB\nCAB");
 * Components plots = Components.ofEqual(garden, Offset.ORTHOGONAL);
 * long fence = plots.perimeter(0); // 8
 * }</pre>
 *
 * <p>{@code neighbours} is {@link Offset#ORTHOGONAL}, {@link Offset#SURROUNDING}, or any other
 * steps that each come with their opposite. Labelling takes nearly linear time, and four bytes for
 * each run of joined cells in a row. The first question about sizes, bounds or perimeters answers
 * it for all components, in linear time. Immutable and thread-safe.
 */
public final class Components {
  private static final int NONE = -1;
  private static final Offset LEFT = Direction.LEFT.offset();

  private final BitGrid cells;
  private final Offset[] neighbours;
  private final RunLabelling runs;
  private final int[] labelOfRun;
  private final int count;
  private final Supplier<int[]> sizes = Suppliers.memoize(this::measureSizes);
  private final Supplier<int[][]> edges = Suppliers.memoize(this::measureEdges);
  private final Supplier<long[]> perimeters = Suppliers.memoize(this::measurePerimeters);

  /** {@code links} gives, for a step, the cells that are joined to the cell that it leads to. */
  private Components(BitGrid cells, List<Offset> neighbours, Function<Offset, BitGrid> links) {
    this.cells = cells;
    this.neighbours = neighbours.stream().distinct().toArray(Offset[]::new);
    for (Offset step : neighbours) {
      checkArgument(
          neighbours.contains(step.opposite()),
          "the neighbours have %s, but not the way back",
          step);
    }
    long[] joinsLeft =
        neighbours.contains(LEFT) ? links.apply(LEFT).words : Words.forBits(cells.cellCount());
    runs = new RunLabelling(cells.words, joinsLeft);
    for (Offset step : this.neighbours) {
      long distance = -((long) step.rows() * cells.columns() + step.columns());
      if (distance > 0 && distance < cells.cellCount() && !step.equals(LEFT)) {
        runs.join(links.apply(step).words, (int) distance);
      }
    }
    RunLabelling.Labels labels = runs.labels();
    labelOfRun = labels.ofRun();
    count = labels.count();
  }

  /** Returns the components of the set cells. */
  public static Components of(BitGrid mask, List<Offset> neighbours) {
    return new Components(mask, neighbours, step -> {
      // A diagonal link adds nothing where a set cell beside it joins the two already.
      BitGrid links = mask.withNeighbour(step);
      Offset down = Offset.of(step.rows(), 0);
      Offset across = Offset.of(0, step.columns());
      return step.rows() != 0
              && step.columns() != 0
              && neighbours.containsAll(List.of(down, across))
          ? links.andNot(mask.withNeighbour(down)).andNot(mask.withNeighbour(across))
          : links;
    });
  }

  /**
   * Returns the components of the set cells, where two neighbours are joined only if {@code rule}
   * says so. It is asked once for each pair, with the cells in reading order.
   */
  public static Components of(BitGrid mask, List<Offset> neighbours, BiPredicate<Cell, Cell> rule) {
    return new Components(mask, neighbours, step -> {
      BitGrid pairs = mask.withNeighbour(step);
      return BitGrid.generate(
          mask.rows(),
          mask.columns(),
          (row, column) -> pairs.get(row, column)
              && rule.test(
                  Cell.of(row + step.rows(), column + step.columns()), Cell.of(row, column)));
    });
  }

  /** Returns the components of all cells of {@code grid}, by a rule on two neighbours. */
  public static Components partition(
      Grid grid, List<Offset> neighbours, BiPredicate<Cell, Cell> rule) {
    return of(BitGrid.filled(grid.rows(), grid.columns(), true), neighbours, rule);
  }

  /** Returns the components of all cells, where neighbours with the same symbol are joined. */
  public static Components ofEqual(CharGrid grid, List<Offset> neighbours) {
    return ofEqual(grid.map(symbol -> symbol), neighbours);
  }

  /** Returns the components of all cells, where neighbours with the same value are joined. */
  public static Components ofEqual(IntGrid grid, List<Offset> neighbours) {
    BitGrid all = BitGrid.filled(grid.rows(), grid.columns(), true);
    return new Components(all, neighbours, step -> {
      long[] equal =
          Words.whereRepeated(grid.values, -(step.rows() * grid.columns() + step.columns()));
      return all.withNeighbour(step).and(new BitGrid(grid.rows(), grid.columns(), equal));
    });
  }

  /** Returns the number of components. */
  public int count() {
    return count;
  }

  /** Returns the label of {@code cell}, unless it is in no component or off the grid. */
  public OptionalInt label(Cell cell) {
    int label = labelOrNone(cell.row(), cell.column());
    return label == NONE ? OptionalInt.empty() : OptionalInt.of(label);
  }

  /** Returns the label of a cell, or {@code fallback} if it is in no component or off the grid. */
  public int labelOr(int row, int column, int fallback) {
    int label = labelOrNone(row, column);
    return label == NONE ? fallback : label;
  }

  /** Reads a label whether the cell is set or not: a branch on that could not be predicted. */
  private int labelOrNone(int row, int column) {
    if (count == 0 || !cells.contains(row, column)) {
      return NONE;
    }
    int index = row * cells.columns() + column;
    int allOnesIfSet = -(int) (cells.words[index >>> 6] >>> index & 1);
    return labelOfRun[runs.runOf(index) & allOnesIfSet] | ~allOnesIfSet;
  }

  /** Returns the labels as a grid, with {@code fallback} for the cells in no component. */
  public IntGrid labelsOr(int fallback) {
    int[] labels = new int[cells.cellCount()];
    Arrays.fill(labels, fallback);
    for (int word = 0; word < cells.words.length; word++) {
      for (long rest = cells.words[word]; rest != 0; rest &= rest - 1) {
        int index = word << 6 | Long.numberOfTrailingZeros(rest);
        labels[index] = labelOfRun[runs.runOf(index)];
      }
    }
    return new IntGrid(cells.rows(), cells.columns(), labels);
  }

  /** Returns the mask of the components whose label passes {@code test}, asked once for each. */
  public BitGrid where(IntPredicate test) {
    boolean[] chosen = new boolean[count];
    for (int label = 0; label < count; label++) {
      chosen[label] = test.test(label);
    }
    long[] words = Words.forBits(cells.cellCount());
    runs.forEachRun((run, first, end) -> Words.fill(words, first, end, chosen[labelOfRun[run]]));
    return new BitGrid(cells.rows(), cells.columns(), words);
  }

  /** Returns the number of a component's cells. */
  public int size(int label) {
    return sizes.get()[checkLabel(label)];
  }

  /** Returns the size of the largest component, or 0 if there is none. */
  public int largestSize() {
    return Arrays.stream(sizes.get()).max().orElse(0);
  }

  /**
   * Returns the total size of the components that hold a neighbour of {@code (row, column)}, each
   * counted once. A clear cell would join that many others if it were set.
   */
  public int sizeAround(int row, int column) {
    cells.indexOf(row, column);
    int[] sizeOf = sizes.get();
    int[] met = new int[neighbours.length];
    int total = 0;
    for (int step = 0; step < met.length; step++) {
      int label = labelOrNone(row + neighbours[step].rows(), column + neighbours[step].columns());
      int allOnesIfNew = ~label >> 31;
      for (int earlier = 0; earlier < step; earlier++) {
        allOnesIfNew &= allOnesIfDifferent(met[earlier], label);
      }
      met[step] = label;
      total += count == 0 ? 0 : sizeOf[label & allOnesIfNew] & allOnesIfNew;
    }
    return total;
  }

  private static int allOnesIfDifferent(int one, int other) {
    return ((one - other) | (other - one)) >> 31;
  }

  /** Returns the smallest rectangle that holds a component. */
  public Bounds bounds(int label) {
    int[] edge = edges.get()[checkLabel(label)];
    return Bounds.of(edge[0], edge[1], edge[2] - edge[0] + 1, edge[3] - edge[1] + 1);
  }

  /** Returns how many sides of a component's cells face no other cell of it, holes included. */
  public long perimeter(int label) {
    return perimeters.get()[checkLabel(label)];
  }

  private int checkLabel(int label) {
    checkArgument(label >= 0 && label < count, "no label %s among %s components", label, count);
    return label;
  }

  private int[] measureSizes() {
    int[] measured = new int[count];
    runs.forEachRun((run, first, end) -> measured[labelOfRun[run]] += end - first);
    return measured;
  }

  /** Top, left, bottom and right of each component. Runs come in reading order. */
  private int[][] measureEdges() {
    int[][] measured = new int[count][];
    runs.forEachRun((run, first, end) -> {
      int row = first / cells.columns();
      int left = first % cells.columns();
      int right = left + end - first - 1;
      int[] edge = measured[labelOfRun[run]];
      if (edge == null) {
        measured[labelOfRun[run]] = new int[] {row, left, row, right};
      } else {
        edge[1] = Math.min(edge[1], left);
        edge[2] = row;
        edge[3] = Math.max(edge[3], right);
      }
    });
    return measured;
  }

  /** Four sides a cell, less two for each side that it shares with the cell left or above. */
  private long[] measurePerimeters() {
    long[] measured = new long[count];
    runs.forEachRun((run, first, end) -> {
      int label = labelOfRun[run];
      int row = first / cells.columns();
      int left = first % cells.columns();
      int shared = end - first - 1 + (labelOrNone(row, left - 1) == label ? 1 : 0);
      for (int column = left; column < left + end - first; column++) {
        shared += labelOrNone(row - 1, column) == label ? 1 : 0;
      }
      measured[label] += 4L * (end - first) - 2L * shared;
    });
    return measured;
  }
}
