package dev.solvekit.cli.picture;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A drawing in a grid's own cells. A large grid is scaled down: rules and labels go once they could
 * not be read, and pieces and paths keep a size that can be seen.
 */
public final class BoardCanvas {
  private static final double MAX_CELL = 34;
  private static final double MIN_RULED_CELL = 6;
  private static final double MIN_TEXT = 7;
  private static final double MIN_RADIUS = 7;
  private static final int MAX_PATCHES_PER_SIDE = 160;
  private static final int MAX_PATH_POINTS = 20_000;

  private final int rows;
  private final int columns;
  private final double cell;
  private final Canvas canvas;

  /**
   * Starts a board whose longer side is at most {@code maxPixels}, with each cell in the colour
   * that {@code floor} gives. Of a very large grid, only evenly spaced cells are asked.
   */
  public BoardCanvas(int rows, int columns, double maxPixels, Function<Cell, Colour> floor) {
    this.rows = rows;
    this.columns = columns;
    this.cell = Math.min(MAX_CELL, maxPixels / Math.max(rows, columns));
    this.canvas = new Canvas(columns * cell, rows * cell);
    paintFloor(floor);
    if (cell >= MIN_RULED_CELL) {
      rules(1, 1, Colour.RULE, 0.7);
    }
    rules(rows, columns, Colour.INK, 1.2);
  }

  /** Draws a line after every so many rows and columns, and round the board. */
  public void rules(int everyRows, int everyColumns, Colour colour, double thickness) {
    for (long row = 0; row <= rows; row += everyRows) {
      canvas.line(colour, thickness, 0, row * cell, columns * cell, row * cell);
    }
    for (long column = 0; column <= columns; column += everyColumns) {
      canvas.line(colour, thickness, column * cell, 0, column * cell, rows * cell);
    }
  }

  /** Returns whether a label of so many characters can be read in a cell. */
  public boolean fits(int characters) {
    return textSize(characters) >= MIN_TEXT;
  }

  /** Writes {@code text} in a cell, if it {@link #fits}. */
  public void label(Cell at, String text, Colour colour) {
    if (fits(text.length())) {
      canvas.text(centreX(at), centreY(at), textSize(text.length()), colour, text);
    }
  }

  /** Draws a round piece with a short label, which may be empty. */
  public void disc(Cell at, Colour colour, String label) {
    double radius = Math.max(MIN_RADIUS, 0.38 * cell);
    canvas.circle(centreX(at), centreY(at), radius, colour);
    if (!label.isEmpty()) {
      double size = radius * Math.min(1.3, 2.6 / label.length());
      canvas.text(centreX(at), centreY(at), size, colour.contrast(), label);
    }
  }

  /** Writes {@code text} on a plate over a cell, at full size however small the cells are. */
  public void plate(Cell at, String text) {
    double across = text.length() * 12 * Canvas.CHARACTER_WIDTH + 8;
    double x = Math.max(across / 2, Math.min(columns * cell - across / 2, centreX(at)));
    canvas.box(x - across / 2, centreY(at) - 9, across, 18, Colour.PAPER);
    canvas.text(x, centreY(at), 12, Colour.INK, text);
  }

  /** Draws an outlined piece of any shape, with a label in its first cell. */
  public void block(Collection<Cell> cells, Colour colour, String label) {
    Set<Cell> body = Set.copyOf(cells);
    cells.forEach(at -> canvas.fill(at.column() * cell, at.row() * cell, cell, cell, colour));
    for (Cell at : cells) {
      for (Direction side : Direction.values()) {
        if (!body.contains(at.plus(side))) {
          edge(at, side, 1.6);
        }
      }
    }
    label(cells.iterator().next(), label, colour.contrast());
  }

  /** Draws one side of a cell, such as a thin wall. */
  public void edge(Cell at, Direction side, double thickness) {
    double down = side.offset().rows() * cell / 2;
    double across = side.offset().columns() * cell / 2;
    double x = centreX(at) + across;
    double y = centreY(at) + down;
    canvas.line(Colour.INK, thickness, x - down, y - across, x + down, y + across);
  }

  /** Draws an arrow through the centres of {@code cells}, on a halo that shows on any floor. */
  public void arrow(List<Cell> cells, Colour colour) {
    if (cells.size() < 2) {
      return;
    }
    int count = Math.min(cells.size(), MAX_PATH_POINTS);
    double[] points = new double[2 * count];
    for (int i = 0; i < count; i++) {
      Cell at = cells.get((int) ((long) i * (cells.size() - 1) / (count - 1)));
      points[2 * i] = centreX(at);
      points[2 * i + 1] = centreY(at);
    }
    double thickness = Math.max(1.2, cell / 13);
    canvas.line(Colour.PAPER, thickness * 2, points);
    canvas.line(colour, thickness, points);
    int last = points.length - 2;
    canvas.arrowHead(
        points[last - 2], points[last - 1], points[last], points[last + 1], thickness * 3, colour);
  }

  /** Draws a path through neighbouring cells as an arrow that leaves room for their labels. */
  public void steps(List<Cell> cells, Colour colour) {
    if (!fits(1)) {
      arrow(cells, colour);
      return;
    }
    for (int i = 1; i < cells.size(); i++) {
      double fromX = centreX(cells.get(i - 1));
      double fromY = centreY(cells.get(i - 1));
      double x = fromX + 0.58 * (centreX(cells.get(i)) - fromX);
      double y = fromY + 0.58 * (centreY(cells.get(i)) - fromY);
      canvas.circle(
          (fromX + centreX(cells.get(i))) / 2,
          (fromY + centreY(cells.get(i))) / 2,
          cell / 6,
          Colour.PAPER);
      canvas.arrowHead(fromX, fromY, x, y, cell / 6, colour);
    }
  }

  public Picture picture() {
    return canvas.picture();
  }

  /** Paints square patches of cells, joining those of one colour in a row. */
  private void paintFloor(Function<Cell, Colour> floor) {
    int patch = (Math.max(rows, columns) - 1) / MAX_PATCHES_PER_SIDE + 1;
    for (int top = 0; top < rows; top += patch) {
      int down = Math.min(patch, rows - top);
      for (int left = 0, right; left < columns; left = right) {
        Colour colour = floor.apply(Cell.of(top, left));
        right = left + patch;
        while (right < columns && floor.apply(Cell.of(top, right)).equals(colour)) {
          right += patch;
        }
        if (!colour.equals(Colour.PAPER)) {
          double across = (Math.min(right, columns) - left) * cell;
          canvas.fill(left * cell, top * cell, across, down * cell, colour);
        }
      }
    }
  }

  private double textSize(int characters) {
    return cell * Math.min(0.5, 0.74 / (characters * Canvas.CHARACTER_WIDTH));
  }

  private double centreX(Cell at) {
    return (at.column() + 0.5) * cell;
  }

  private double centreY(Cell at) {
    return (at.row() + 0.5) * cell;
  }
}
