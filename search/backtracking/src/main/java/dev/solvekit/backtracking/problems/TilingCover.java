package dev.solvekit.backtracking.problems;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.ExactCover;
import dev.solvekit.backtracking.problems.Tiling.Tile;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * A {@link TilingPuzzle} as exact cover. The primary items are the region's cells, in reading
 * order, and then the pieces. An option lays one piece, in one orientation, in one place.
 */
final class TilingCover {
  /** A piece, its distinct orientations, how many times it is to be laid, and the cost of each. */
  record Stock(Polyomino piece, List<Polyomino> orientations, Supply supply, long cost) {}

  /** From {@code min} to {@code max} copies. */
  record Supply(int min, int max) {
    static final Supply ONCE = new Supply(1, 1);
    static final Supply AT_MOST_ONCE = new Supply(0, 1);
    static final Supply ANY_NUMBER = new Supply(0, Integer.MAX_VALUE);

    /** Returns whether a piece in this supply needs a primary item. */
    boolean isPrimary() {
      return min > 0 || (max != AT_MOST_ONCE.max && max != ANY_NUMBER.max);
    }
  }

  /** One orientation of a piece, with its cells as steps in the grid's index from the first. */
  private final class Shape {
    final Stock stock;
    final int item;
    final int[] steps;
    final int columnsBefore;
    final int columnsAfter;

    Shape(Stock stock, int item, Polyomino oriented) {
      this.stock = stock;
      this.item = item;
      List<Cell> cells = oriented.cells();
      columnsBefore = cells.get(0).column();
      columnsAfter = oriented.columns() - 1 - columnsBefore;
      steps = new int[cells.size()];
      Arrays.setAll(
          steps,
          i -> cells.get(i).row() * region.columns() + cells.get(i).column() - columnsBefore);
    }

    boolean fitsAt(int anchor) {
      int column = anchor % region.columns();
      boolean fits = column >= columnsBefore && column + columnsAfter < region.columns();
      for (int i = 1; fits && i < steps.length; i++) {
        fits = inside.get(anchor + steps[i]);
      }
      return fits;
    }
  }

  /** A shape with its first cell at the index {@code anchor}. */
  private record Placement(Shape shape, int anchor) {}

  private final BitGrid region;
  private final BitSet inside;
  private final long[] words;

  /** By word of the region: the number of its cells in the words before. */
  private final int[] cellsBefore;

  TilingCover(BitGrid region) {
    this.region = region;
    this.words = region.toWords();
    this.inside = BitSet.valueOf(words);
    this.cellsBefore = new int[words.length];
    for (int word = 1; word < words.length; word++) {
      cellsBefore[word] = cellsBefore[word - 1] + Long.bitCount(words[word - 1]);
    }
  }

  Backtracking<Tiling> search(List<Stock> stocks) {
    int primary = region.count();
    int secondary = 0;
    Stream.Builder<Shape> listed = Stream.builder();
    for (Stock stock : stocks) {
      int item = stock.supply().isPrimary() ? primary++ : secondary++;
      stock.orientations().stream()
          .filter(oriented -> oriented.rows() <= region.rows())
          .forEach(oriented -> listed.add(new Shape(stock, item, oriented)));
    }
    List<Shape> shapes = listed.build().toList();
    ExactCover<Integer, Integer> cover = ExactCover.numbered(primary, secondary);
    int item = region.count();
    for (Stock stock : stocks) {
      Supply supply = stock.supply();
      if (supply.isPrimary() && !supply.equals(Supply.ONCE)) {
        cover = cover.multiplicity(item, supply.min(), supply.max());
      }
      item += supply.isPrimary() ? 1 : 0;
    }
    return cover
        .lazyOptions(() -> shapes.stream().flatMap(this::placements), this::describe)
        .map(laid -> new Tiling(region, laid.stream().map(this::tile).toList()));
  }

  private Stream<Placement> placements(Shape shape) {
    return inside.stream().filter(shape::fitsAt).mapToObj(anchor -> new Placement(shape, anchor));
  }

  private void describe(Placement placement, ExactCover.Option<Integer, Integer> option) {
    Shape shape = placement.shape();
    for (int step : shape.steps) {
      option.cover(itemOfCell(placement.anchor() + step));
    }
    option.cost(shape.stock.cost());
    if (shape.stock.supply().isPrimary()) {
      option.cover(shape.item);
    } else if (shape.stock.supply().max() == 1) {
      option.use(shape.item);
    }
  }

  private int itemOfCell(int index) {
    long bitsBelow = (1L << index) - 1;
    return cellsBefore[index / Long.SIZE] + Long.bitCount(words[index / Long.SIZE] & bitsBelow);
  }

  private Tile tile(Placement placement) {
    return new Tile(
        placement.shape().stock.piece(),
        Arrays.stream(placement.shape().steps)
            .mapToObj(step -> region.cellAt(placement.anchor() + step))
            .toList());
  }
}
