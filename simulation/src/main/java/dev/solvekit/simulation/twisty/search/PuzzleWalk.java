package dev.solvekit.simulation.twisty.search;

import dev.solvekit.simulation.twisty.rank.MoveSet;
import dev.solvekit.simulation.twisty.search.PruningTables.Table;
import dev.solvekit.statespace.DistanceTable;
import dev.solvekit.statespace.InPlacePuzzle;
import dev.solvekit.statespace.MoveList;
import java.util.Arrays;

/**
 * A position that can be solved, as IDA* sees it. Along the path it follows only the coordinates of
 * the pruning tables; the pieces themselves are moved only to confirm a solution. The moves are
 * tried in the order of their numbers, so the answers do not depend on the tables.
 */
final class PuzzleWalk implements InPlacePuzzle {
  private static final int FIRST_CAPACITY = 32;

  private final MoveSet moves;
  private final CanonicalSequences sequences;
  private final Table[] tables;
  private final char[] start;
  private final char[] goal;
  private final char[] position;
  private final char[] scratch;
  private final int[] candidates;

  private int depth;

  // By depth: the move made, the banned moves, and two values for each table.
  private int[] path = new int[FIRST_CAPACITY];
  private long[] banned;
  private int[] values;

  PuzzleWalk(
      MoveSet moves,
      CanonicalSequences sequences,
      PruningTables pruning,
      char[] start,
      char[] goal) {
    this.moves = moves;
    this.sequences = sequences;
    this.start = start;
    this.goal = goal;
    tables = pruning.tables().toArray(Table[]::new);
    position = start.clone();
    scratch = start.clone();
    candidates = new int[moves.size()];
    banned = new long[FIRST_CAPACITY * sequences.words];
    values = new int[FIRST_CAPACITY * 2 * tables.length];
    sequences.start(banned);
    for (int i = 0; i < tables.length; i++) {
      values[2 * i] = tables[i].major().valueIn(start);
      values[2 * i + 1] = tables[i].minor().valueIn(start);
    }
  }

  /**
   * The earlier passes have shown that no solution is shorter than the bound. So a move that the
   * tables let through still needs all the moves that are left, and that is its estimate.
   */
  @Override
  public void listMoves(MoveList list) {
    int left = (int) list.slack() - 1;
    // The position can be solved, so the bound is always worth raising by one.
    list.add(0, left + 1);
    if (left < 0) {
      return;
    }
    if (depth > 0) {
      sequences.step(banned, depth, path[depth - 1]);
    }
    int count = sequences.list(banned, depth, candidates);
    for (int table = 0; table < tables.length && count > 0; table++) {
      count = keepWithin(table, left, count);
    }
    // The search tries the last move first.
    while (count > 0) {
      list.add(candidates[--count], left);
    }
  }

  /** Keeps the candidates after which one table needs at most {@code left} moves. */
  private int keepWithin(int index, int left, int count) {
    Table table = tables[index];
    int[] majors = table.major().afterMove;
    int[] minors = table.minor().afterMove;
    int width = candidates.length;
    int at = 2 * (depth * tables.length + index);
    if (depth > 0) {
      int before = at - 2 * tables.length;
      values[at] = majors[values[before] * width + path[depth - 1]];
      values[at + 1] = minors[values[before + 1] * width + path[depth - 1]];
    }
    DistanceTable distances = table.distances();
    long rowLength = table.minor().size;
    // A move changes a distance by at most one.
    if (table.greatest() <= left
        || distances.lowerBound(values[at] * rowLength + values[at + 1]) < left) {
      return count;
    }
    int major = values[at] * width;
    int minor = values[at + 1] * width;
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int move = candidates[i];
      candidates[kept] = move;
      // With no branch on the answers, the processor fetches them all at once.
      kept +=
          (distances.lowerBound(majors[major + move] * rowLength + minors[minor + move]) - left - 1)
              >>> 31;
    }
    return kept;
  }

  @Override
  public void apply(int move) {
    path[depth++] = move;
    if (depth == path.length) {
      path = Arrays.copyOf(path, 2 * path.length);
      banned = Arrays.copyOf(banned, 2 * banned.length);
      values = Arrays.copyOf(values, 2 * values.length);
    }
  }

  @Override
  public void undo(int move) {
    depth--;
  }

  @Override
  public boolean isSolved() {
    System.arraycopy(start, 0, position, 0, start.length);
    for (int i = 0; i < depth; i++) {
      moves.get(path[i]).effect().apply(position, scratch);
    }
    return Arrays.equals(position, goal);
  }
}
