package dev.solvekit.benchmarks.statespace;

import java.util.stream.IntStream;

/**
 * IDA* for the fifteen-puzzle as one writes it by hand: recursive, with the distance kept up to
 * date.
 */
final class ManhattanSearch {
  /** For each cell, the cells beside it, one bit each. */
  static final int[] NEIGHBOURS = IntStream.range(0, 16)
      .map(cell ->
          IntStream.range(0, 16).map(to -> apart(cell, to) == 1 ? 1 << to : 0).sum())
      .toArray();

  /** At {@code tile * 16 + cell}, how far the tile is from home in the goal {@code 0 1 2 ...}. */
  static final int[] DISTANCES =
      IntStream.range(0, 256).map(i -> i < 16 ? 0 : apart(i / 16, i % 16)).toArray();

  private final int[] tiles;
  private final int[] path = new int[100];
  private int nextBound;

  private ManhattanSearch(int[] tiles) {
    this.tiles = tiles.clone();
  }

  private static int apart(int one, int other) {
    return Math.abs(one / 4 - other / 4) + Math.abs(one % 4 - other % 4);
  }

  static int blankOf(int[] tiles) {
    return IntStream.range(0, 16).filter(cell -> tiles[cell] == 0).sum();
  }

  static int distanceOf(int[] tiles) {
    return IntStream.range(0, 16)
        .map(cell -> DISTANCES[tiles[cell] * 16 + cell])
        .sum();
  }

  static int fewestMoves(int[] tiles) {
    ManhattanSearch search = new ManhattanSearch(tiles);
    for (int bound = distanceOf(tiles); ; bound = search.nextBound) {
      search.nextBound = Integer.MAX_VALUE;
      if (search.descend(blankOf(tiles), -1, 0, distanceOf(tiles), bound)) {
        return bound;
      }
    }
  }

  private boolean descend(int blank, int previous, int moves, int distance, int bound) {
    if (distance == 0) {
      return true;
    }
    for (int left = NEIGHBOURS[blank] & ~(1 << previous); left != 0; left &= left - 1) {
      int cell = Integer.numberOfTrailingZeros(left);
      int tile = tiles[cell];
      int after = distance + DISTANCES[tile * 16 + blank] - DISTANCES[tile * 16 + cell];
      if (moves + 1 + after > bound) {
        nextBound = Math.min(nextBound, moves + 1 + after);
        continue;
      }
      tiles[blank] = tile;
      path[moves] = cell;
      if (descend(cell, blank, moves + 1, after, bound)) {
        return true;
      }
      tiles[cell] = tile;
    }
    return false;
  }
}
