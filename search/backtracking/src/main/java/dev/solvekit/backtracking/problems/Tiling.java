package dev.solvekit.backtracking.problems;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A solution of a {@link TilingPuzzle}: where each piece lies. Immutable and thread-safe. */
public final class Tiling {
  /** A piece as it was given, and the cells that it covers, in reading order. */
  public record Tile(Polyomino piece, List<Cell> cells) {
    /** Copies {@code cells}. */
    public Tile {
      cells = List.copyOf(cells);
    }
  }

  private final BitGrid region;
  private final List<Tile> tiles;

  Tiling(BitGrid region, List<Tile> tiles) {
    this.region = region;
    this.tiles =
        tiles.stream().sorted(Comparator.comparing(tile -> tile.cells().get(0))).toList();
  }

  /** Returns the tiles in the reading order of their first cells. */
  public List<Tile> tiles() {
    return tiles;
  }

  /** Returns the region drawn in the pieces' symbols, with {@code .} outside it. */
  public CharGrid drawing() {
    int lineLength = region.columns() + 1;
    StringBuilder text = new StringBuilder(region.format());
    for (Tile tile : tiles) {
      for (Cell cell : tile.cells()) {
        text.setCharAt(cell.row() * lineLength + cell.column(), tile.piece().symbol());
      }
    }
    return CharGrid.parse(text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tiling tiling
        && tiles.equals(tiling.tiles)
        && region.equals(tiling.region);
  }

  @Override
  public int hashCode() {
    return tiles.hashCode();
  }

  @Override
  public String toString() {
    return drawing().format();
  }
}
