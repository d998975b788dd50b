package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableSortedSet;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a {@link GridPuzzle}, known by how it starts. Its <i>anchor</i> says where it is: its
 * first cell in reading order, unless it changes shape. It may carry a small number.
 *
 * <pre>{@code
 * Body robot = Body.at(Cell.of(2, 0)).carrying(Axis.between(0, 9).named("fuel"), 9);
 * List<Offset> lying = List.of(Offset.of(0, 0), Offset.of(0, 1));
 * List<Offset> upright = List.of(Offset.of(0, 0), Offset.of(1, 0));
 * Body gate = Body.at(Cell.of(0, 3)).carrying(Axis.below(2), 0, turned -> turned == 0 ? lying : upright);
 * }</pre>
 *
 * <p>Immutable.
 */
public final class Body {
  private static final int MAX_SHAPES = 4096;
  private static final Offset ANCHOR = Offset.of(0, 0);
  private static final List<List<Offset>> ONE_CELL = List.of(List.of(ANCHOR));
  private static final Comparator<Offset> READING_ORDER =
      Comparator.comparingInt(Offset::rows).thenComparingInt(Offset::columns);

  private final Cell anchor;
  private final List<Cell> cells;

  /** The cells as seen from the anchor: one list, or one for each value of the number. */
  final List<List<Offset>> shapes;

  final @Nullable Axis axis;

  /** The number at the start, counted from the least of its axis. */
  final int startNumber;

  private Body(
      Cell anchor,
      List<Cell> cells,
      List<List<Offset>> shapes,
      @Nullable Axis axis,
      int startNumber) {
    this.anchor = anchor;
    this.cells = cells;
    this.shapes = shapes;
    this.axis = axis;
    this.startNumber = startNumber;
  }

  /** Returns the body of one cell that starts at {@code cell}. */
  public static Body at(Cell cell) {
    return new Body(cell, List.of(cell), ONE_CELL, null, 0);
  }

  /** Returns the body that starts on {@code cells}, which may have any shape. */
  public static Body covering(Collection<Cell> cells) {
    checkArgument(!cells.isEmpty(), "a body needs a cell");
    List<Cell> sorted = ImmutableSortedSet.copyOf(cells).asList();
    Offset[] shape = new Offset[sorted.size()];
    Arrays.setAll(shape, i -> sorted.get(i).minus(sorted.get(0)));
    return new Body(sorted.get(0), List.copyOf(sorted), List.of(List.of(shape)), null, 0);
  }

  /**
   * Returns this body with a number on {@code axis}, such as a heading, a colour or fuel. Built-in
   * motions keep it; a {@link Draft} changes it.
   */
  public Body carrying(Axis axis, int start) {
    checkState(this.axis == null, "%s carries a number already", this);
    return new Body(anchor, cells, shapes, axis, numberOn(axis, start));
  }

  /**
   * Returns a body at this one's anchor whose number gives its shape. A shape is its cells as seen
   * from the anchor, which must be one of them. The axis may have up to 4,096 values.
   */
  public Body carrying(Axis axis, int start, IntFunction<? extends Collection<Offset>> shapeOf) {
    int number = carrying(axis, start).startNumber;
    checkArgument(
        axis.size() <= MAX_SHAPES, "%s shapes are past the limit of %s", axis.size(), MAX_SHAPES);
    List<List<Offset>> all = IntStream.rangeClosed(axis.min(), axis.max())
        .mapToObj(value -> sortedShape(shapeOf.apply(value), value))
        .toList();
    return new Body(anchor, all.get(number).stream().map(anchor::plus).toList(), all, axis, number);
  }

  private static List<Offset> sortedShape(Collection<Offset> shape, int value) {
    checkArgument(
        shape.contains(ANCHOR), "the shape for %s lacks the anchor, (0, 0): %s", value, shape);
    return shape.stream().distinct().sorted(READING_ORDER).toList();
  }

  /** Returns the cells that this body starts on, in reading order. */
  public List<Cell> cells() {
    return cells;
  }

  Cell anchor() {
    return anchor;
  }

  /** Returns the axis of a body that must carry a number. */
  Axis requiredAxis() {
    if (axis == null) {
      throw new IllegalArgumentException(this + " carries no number");
    }
    return axis;
  }

  /** Returns {@code value} as it is stored: counted from the least of {@code axis}. */
  static int numberOn(Axis axis, int value) {
    checkArgument(axis.contains(value), "%s is outside %s", value, axis);
    return value - axis.min();
  }

  boolean hasRangeOf(Body other) {
    return (axis == null || other.axis == null)
        ? axis == other.axis
        : haveOneRange(axis, other.axis);
  }

  static boolean haveOneRange(Axis one, Axis other) {
    return one.min() == other.min() && one.size() == other.size();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Body body
            && anchor.equals(body.anchor)
            && startNumber == body.startNumber
            && shapes.equals(body.shapes)
            && hasRangeOf(body));
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  @Override
  public String toString() {
    return "the body from " + anchor;
  }
}
