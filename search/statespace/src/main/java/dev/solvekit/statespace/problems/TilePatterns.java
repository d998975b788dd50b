package dev.solvekit.statespace.problems;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.statespace.DistanceTable;
import dev.solvekit.statespace.RankSink;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Additive pattern tables. The tiles are split into three groups, or two on 3 x 3, and a table
 * holds the moves that the tiles of one group must make, if all others move for free. As a move
 * shifts one tile, their sum is never too high. A table knows where the blank is, since a group can
 * shut it in: that makes a search some thirty times smaller.
 *
 * <p>A tile is known by its <i>home</i>, its cell in the goal. The <i>places</i> of all tiles are
 * one {@code long} with four bits a tile, group after group, and a rank is cut from it:
 *
 * <pre>
 *   places   | five tiles | five tiles | five tiles |
 *   rank                  | five tiles | blank |
 * </pre>
 */
final class TilePatterns {
  private static final int BITS = 4;

  /** For a blank at the top left: an order of the cells in which the groups are compact. */
  private static final int[] ORDER_OF_16 = {15, 11, 10, 7, 6, 14, 13, 12, 9, 8, 5, 4, 3, 2, 1, 0};

  private static final int[] ORDER_OF_9 = {8, 7, 6, 5, 4, 3, 2, 1, 0};

  /** For each cell, the cells that share a side with it, one bit each. */
  final int[] neighbours;

  /** For each home, where its tile's bits are in the places. */
  final int[] shifts;

  private final DistanceTable[] tables;
  private final int groupBits;

  TilePatterns(FifteenPuzzle goal) {
    IntGrid cells = goal.tiles();
    int groupSize = cells.rows() + 1;
    neighbours = IntStream.range(0, cells.cellCount())
        .map(cell -> neighbours(cells, cell))
        .toArray();
    int[] homes = homesInOrder(cells, goal.indexOf(0));
    shifts = new int[cells.cellCount()];
    for (int i = 0; i < homes.length; i++) {
      shifts[homes[i]] = BITS * i;
    }
    groupBits = BITS * groupSize;
    tables = new DistanceTable[homes.length / groupSize];
    Arrays.setAll(
        tables,
        group -> tableOf(
            Arrays.copyOfRange(homes, group * groupSize, (group + 1) * groupSize),
            goal.indexOf(0)));
  }

  int estimate(long places, int blank) {
    int sum = 0;
    long left = places;
    for (DistanceTable table : tables) {
      sum += table.lowerBound(((left & ((1L << groupBits) - 1)) << BITS) | blank);
      left >>>= groupBits;
    }
    return sum;
  }

  private static int neighbours(IntGrid cells, int index) {
    return Arrays.stream(Direction.values())
        .map(cells.cellAt(index)::plus)
        .filter(cells::contains)
        .mapToInt(cell -> 1 << cells.indexOf(cell))
        .sum();
  }

  /** Mirrors the order so that its last cells lie round the blank's home, and leaves that out. */
  private static int[] homesInOrder(IntGrid cells, int blankHome) {
    int last = cells.rows() - 1;
    Cell blank = cells.cellAt(blankHome);
    return Arrays.stream(cells.rows() == 4 ? ORDER_OF_16 : ORDER_OF_9)
        .mapToObj(cells::cellAt)
        .mapToInt(cell -> cells.indexOf(
            2 * blank.row() > last ? last - cell.row() : cell.row(),
            2 * blank.column() > last ? last - cell.column() : cell.column()))
        .filter(home -> home != blankHome)
        .toArray();
  }

  private DistanceTable tableOf(int[] homes, int blankHome) {
    long solved = blankHome;
    for (int i = 0; i < homes.length; i++) {
      solved |= (long) homes[i] << (BITS * (i + 1));
    }
    return DistanceTable.over(1L << (groupBits + BITS), this::addSlides)
        .equivalents(this::addFreeMoves)
        .from(solved)
        .build();
  }

  /** Adds the ranks in which a tile of the group has changed places with the blank. */
  private void addSlides(long rank, RankSink next) {
    int blank = cellAt(rank, 0);
    for (int shift = BITS; shift <= groupBits; shift += BITS) {
      int cell = cellAt(rank, shift);
      if ((neighbours[blank] & (1 << cell)) != 0) {
        next.add(rank ^ ((cell ^ blank) * ((1L << shift) + 1)));
      }
    }
  }

  /** Adds the ranks in which the blank has gone anywhere without moving a tile of the group. */
  private void addFreeMoves(long rank, RankSink same) {
    int blank = cellAt(rank, 0);
    int closed = 1 << blank;
    for (int shift = BITS; shift <= groupBits; shift += BITS) {
      closed |= 1 << cellAt(rank, shift);
    }
    for (int edge = neighbours[blank] & ~closed; edge != 0; edge &= ~closed) {
      int cell = Integer.numberOfTrailingZeros(edge);
      same.add(rank ^ blank ^ cell);
      closed |= 1 << cell;
      edge |= neighbours[cell];
    }
  }

  private static int cellAt(long places, int shift) {
    return (int) (places >>> shift) & ((1 << BITS) - 1);
  }
}
