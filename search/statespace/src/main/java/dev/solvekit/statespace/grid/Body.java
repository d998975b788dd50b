package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import dev.solvekit.statespace.grid.bodies.BodyShape;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a {@link GridPuzzle}, known by the cells that it starts on. Its first cell in reading
 * order is its anchor, which says where it is. Immutable.
 */
public final class Body {
  private final List<Cell> cells;

  private Body(List<Cell> cells) {
    this.cells = cells;
  }

  /** Returns the body of one cell that starts at {@code cell}. */
  public static Body at(Cell cell) {
    return new Body(List.of(cell));
  }

  /** Returns the body that starts on {@code cells}, which may have any shape. */
  public static Body covering(Collection<Cell> cells) {
    checkArgument(!cells.isEmpty(), "a body needs a cell");
    return new Body(cells.stream().distinct().sorted().toList());
  }

  /** Returns the cells that this body starts on, in reading order. */
  public List<Cell> cells() {
    return cells;
  }

  Cell anchor() {
    return cells.get(0);
  }

  BodyShape shape() {
    return new BodyShape(
        anchor(), cells.stream().map(cell -> cell.minus(anchor())).toList());
  }

  boolean hasShapeOf(Body other) {
    if (cells.size() != other.cells.size()) {
      return false;
    }
    for (int i = 1; i < cells.size(); i++) {
      if (!cells.get(i).minus(anchor()).equals(other.cells.get(i).minus(other.anchor()))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Body body && cells.equals(body.cells));
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  @Override
  public String toString() {
    return "the body from " + anchor();
  }
}
