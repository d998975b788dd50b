package dev.solvekit.backtracking.problems;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.math.IntMath;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.problems.TilingCover.Stock;
import dev.solvekit.backtracking.problems.TilingCover.Supply;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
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

  /** The most that the region's cells times the cells of all the pieces' orientations can be. */
  private static final long MAX_ENTRIES = 1 << 24;

  private final BitGrid region;
  private final ImmutableMap<Polyomino, Supply> pieces;
  private final Handling handling;
  private final ToLongFunction<? super Polyomino> cost;

  private TilingPuzzle(
      BitGrid region,
      Map<Polyomino, Supply> pieces,
      Handling handling,
      ToLongFunction<? super Polyomino> cost) {
    this.cost = requireNonNull(cost);
    this.region = requireNonNull(region);
    this.pieces = ImmutableMap.copyOf(pieces);
    this.handling = requireNonNull(handling);
  }

  /** Returns the puzzle of covering the set cells of {@code region}, so far with no pieces. */
  public static TilingPuzzle on(BitGrid region) {
    return new TilingPuzzle(region, Map.of(), Handling.FREE, piece -> 0);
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

  /**
   * Returns this puzzle with one more piece, of which from {@code min} to {@code max} copies are to
   * be laid. The copies are alike, so swapping two makes no other tiling.
   */
  public TilingPuzzle supply(Polyomino piece, int min, int max) {
    checkArgument(
        min >= 0 && min <= max,
        "piece '%s' cannot be laid from %s to %s times",
        piece.symbol(),
        min,
        max);
    return with(List.of(piece), new Supply(min, max));
  }

  /**
   * Returns this puzzle with a cost for each tile, for {@link Backtracking#cheapest}. With a cost
   * of 1, that gives the tiling with the fewest tiles.
   */
  public TilingPuzzle cost(ToLongFunction<? super Polyomino> cost) {
    return new TilingPuzzle(region, pieces, handling, cost);
  }

  /** Returns this puzzle with another way of handling all its pieces. */
  public TilingPuzzle handling(Handling handling) {
    return new TilingPuzzle(region, pieces, handling, cost);
  }

  private TilingPuzzle with(Collection<Polyomino> more, Supply supply) {
    Map<Polyomino, Supply> all = new LinkedHashMap<>(pieces);
    for (Polyomino piece : more) {
      checkArgument(all.put(piece, supply) == null, "piece '%s' is given twice", piece.symbol());
    }
    return new TilingPuzzle(region, all, handling, cost);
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
    List<Stock> stocks = pieces.entrySet().stream()
        .map(entry -> new Stock(
            entry.getKey(),
            orientations(entry.getKey()),
            entry.getValue(),
            cost.applyAsLong(entry.getKey())))
        .toList();
    checkSize(stocks);
    return Backtracking.lazily(
        () -> new TilingCover(region).search(areaCanMatch() ? stocks : unusable(stocks)));
  }

  private static List<Stock> unusable(List<Stock> stocks) {
    return stocks.stream()
        .map(stock -> new Stock(stock.piece(), List.of(), stock.supply(), 0))
        .toList();
  }

  private void checkSize(List<Stock> stocks) {
    long pieceCells = stocks.stream()
        .mapToLong(
            stock -> (long) stock.orientations().size() * stock.piece().cells().size())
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
    long rest = region.count();
    long spare = 0;
    int step = 0;
    for (Map.Entry<Polyomino, Supply> entry : pieces.entrySet()) {
      int area = entry.getKey().cells().size();
      Supply supply = entry.getValue();
      rest -= (long) area * supply.min();
      if (supply.max() > supply.min()) {
        spare += (long) area * (supply.max() - supply.min());
        step = IntMath.gcd(step, area);
      }
    }
    return rest == 0 || (rest > 0 && rest <= spare && rest % step == 0);
  }

  private List<Polyomino> orientations(Polyomino piece) {
    return switch (handling) {
      case FIXED -> List.of(piece);
      case ONE_SIDED -> piece.turns();
      case FREE -> {
        List<Polyomino> turns = piece.turns();
        Polyomino flipped = piece.flipped();
        yield turns.contains(flipped)
            ? turns
            : Stream.concat(turns.stream(), flipped.turns().stream()).toList();
      }
    };
  }
}
