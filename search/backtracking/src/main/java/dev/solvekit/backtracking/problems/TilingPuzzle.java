package dev.solvekit.backtracking.problems;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.math.IntMath;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.ExactCover;
import dev.solvekit.backtracking.problems.Tiling.Tile;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Covers a region of any shape with {@link Polyomino}es, without gaps or overlaps.
 *
 * <pre>{@code
 * TilingPuzzle box = TilingPuzzle.on(BitGrid.generate(3, 20, (row, column) -> true))
 *     .eachOnce(Polyomino.pentominoes());
 * CharGrid picture = box.solve().orElseThrow().drawing();
 * long ways = box.search().count().orElseThrow(); // 8
 * }</pre>
 *
 * <p>Tilings that are mirror images or rotations of each other are all counted. A node is one tile
 * tried, with those that it forces. Time is exponential at worst, and memory linear in the ways to
 * lay one piece. Immutable and thread-safe.
 */
public final class TilingPuzzle {
  /** How a piece may be handled before it is laid. */
  public enum Handling {
    /** It keeps the orientation that it was drawn in. */
    FIXED,
    /** It may be turned by quarters, but has a face that stays up. */
    ONE_SIDED,
    /** It may be turned, and turned over. This is the default. */
    FREE
  }

  private enum Supply {
    ONCE,
    AT_MOST_ONCE,
    ANY_NUMBER
  }

  /** The most that the region's cells times the cells of all the pieces' orientations can be. */
  private static final long MAX_ENTRIES = 1 << 24;

  private final BitGrid region;
  private final ImmutableMap<Polyomino, Supply> pieces;
  private final Handling handling;

  private TilingPuzzle(BitGrid region, Map<Polyomino, Supply> pieces, Handling handling) {
    this.region = requireNonNull(region);
    this.pieces = ImmutableMap.copyOf(pieces);
    this.handling = requireNonNull(handling);
  }

  /** Returns the puzzle of covering the set cells of {@code region}, so far with no pieces. */
  public static TilingPuzzle on(BitGrid region) {
    return new TilingPuzzle(region, Map.of(), Handling.FREE);
  }

  /**
   * Returns this puzzle with more pieces, each of which must be laid exactly once. Two of one shape
   * need different symbols, and swapping them makes another tiling.
   */
  public TilingPuzzle eachOnce(Collection<Polyomino> more) {
    return with(more, Supply.ONCE);
  }

  /** Returns this puzzle with more pieces, each of which may be laid once or left out. */
  public TilingPuzzle eachAtMostOnce(Collection<Polyomino> more) {
    return with(more, Supply.AT_MOST_ONCE);
  }

  /** Returns this puzzle with more pieces, each of which may be laid any number of times. */
  public TilingPuzzle anyNumberOf(Collection<Polyomino> more) {
    return with(more, Supply.ANY_NUMBER);
  }

  /** Returns this puzzle with another way of handling all its pieces. */
  public TilingPuzzle handling(Handling handling) {
    return new TilingPuzzle(region, pieces, handling);
  }

  private TilingPuzzle with(Collection<Polyomino> more, Supply supply) {
    Map<Polyomino, Supply> all = new LinkedHashMap<>(pieces);
    for (Polyomino piece : more) {
      checkArgument(all.put(piece, supply) == null, "piece '%s' is given twice", piece.symbol());
    }
    return new TilingPuzzle(region, all, handling);
  }

  /** Returns {@link #solve(Budget)} without a limit. */
  public Outcome<Tiling> solve() {
    return solve(Budget.unlimited());
  }

  /** Returns the first tiling of {@link #search}. */
  public Outcome<Tiling> solve(Budget budget) {
    return search().first(budget);
  }

  /**
   * Returns the search for all tilings.
   *
   * @throws IllegalArgumentException if the region's cells, times those of all the pieces in all
   *     their orientations, are more than 2<sup>24</sup>
   */
  public Backtracking<Tiling> search() {
    checkSize();
    List<Object> primary = new ArrayList<>(region.cells());
    primary.addAll(piecesWith(Supply.ONCE));
    return ExactCover.of(primary)
        .secondary(piecesWith(Supply.AT_MOST_ONCE))
        .lazyOptions(() -> areaCanMatch() ? allTiles() : Stream.<Tile>empty(), this::describe)
        .map(tiles -> new Tiling(region, tiles));
  }

  private void describe(Tile tile, ExactCover.Option<Object, Polyomino> option) {
    tile.cells().forEach(option::cover);
    Supply supply = pieces.get(tile.piece());
    if (supply == Supply.ONCE) {
      option.cover(tile.piece());
    } else if (supply == Supply.AT_MOST_ONCE) {
      option.use(tile.piece());
    }
  }

  private void checkSize() {
    long pieceCells = pieces.keySet().stream()
        .flatMap(this::orientations)
        .mapToLong(shape -> shape.cells().size())
        .sum();
    checkArgument(
        Math.max(1, pieceCells) * region.count() <= MAX_ENTRIES,
        "%s cells of region times %s of oriented pieces is past the limit of %s",
        region.count(),
        pieceCells,
        MAX_ENTRIES);
  }

  /** The search would find out too, but only after trying every way to nearly fill the region. */
  private boolean areaCanMatch() {
    int rest = region.count() - area(Supply.ONCE);
    int step = pieces.keySet().stream()
        .filter(piece -> pieces.get(piece) != Supply.ONCE)
        .mapToInt(piece -> piece.cells().size())
        .reduce(0, IntMath::gcd);
    boolean enough = pieces.containsValue(Supply.ANY_NUMBER) || rest <= area(Supply.AT_MOST_ONCE);
    return rest == 0 || (rest > 0 && enough && rest % step == 0);
  }

  private int area(Supply supply) {
    return piecesWith(supply).stream().mapToInt(piece -> piece.cells().size()).sum();
  }

  private List<Polyomino> piecesWith(Supply supply) {
    return pieces.keySet().stream().filter(piece -> pieces.get(piece) == supply).toList();
  }

  private Stream<Polyomino> orientations(Polyomino piece) {
    return switch (handling) {
      case FIXED -> Stream.of(piece);
      case ONE_SIDED -> piece.turns().distinct();
      case FREE -> Stream.concat(piece.turns(), piece.flipped().turns()).distinct();
    };
  }

  private Stream<Tile> allTiles() {
    List<Cell> anchors = region.cells();
    return pieces.keySet().stream()
        .flatMap(piece -> orientations(piece)
            .flatMap(shape -> anchors.stream().map(anchor -> laidAt(anchor, shape)))
            .filter(
                cells -> cells.stream().allMatch(cell -> region.contains(cell) && region.get(cell)))
            .map(cells -> new Tile(piece, cells)));
  }

  /** Returns the cells of {@code shape} when its first lies on {@code anchor}. */
  private static List<Cell> laidAt(Cell anchor, Polyomino shape) {
    Cell first = shape.cells().get(0);
    return shape.cells().stream().map(cell -> anchor.plus(cell.minus(first))).toList();
  }
}
