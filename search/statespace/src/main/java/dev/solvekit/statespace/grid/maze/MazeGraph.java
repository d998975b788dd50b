package dev.solvekit.statespace.grid.maze;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Bfs;
import dev.solvekit.statespace.dense.Guide;
import dev.solvekit.statespace.dense.IdSet;
import dev.solvekit.statespace.dense.Itinerary;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.dense.Playthrough;
import dev.solvekit.statespace.dense.StateGraph;
import dev.solvekit.statespace.dense.Trail;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A maze with its starts and goals, as a numbered graph. A state is a cell in a layer. */
public final class MazeGraph implements StateGraph<Cell, Offset> {
  public final MazeMoves moves;
  private final MazeRules rules;
  final int[] startCells;
  private final boolean hasCosts;
  private final Memory memory;

  /** The one goal, in any layer; or {@link #NONE}. */
  final int goalCell;

  /** The test of an id, if the goals are not one cell. */
  private final @Nullable IntPredicate isGoal;

  /** Unless it {@code hasCosts}, each move of a route that it replays costs 1. */
  public MazeGraph(
      MazeRules rules,
      int[] startCells,
      int goalCell,
      @Nullable IntPredicate isGoal,
      boolean hasCosts,
      Memory memory) {
    this.moves = rules.moves;
    this.rules = rules;
    this.startCells = startCells;
    this.goalCell = goalCell;
    this.isGoal = isGoal;
    this.hasCosts = hasCosts;
    this.memory = memory;
  }

  public int layerCount() {
    return rules.layerCount;
  }

  @Override
  public int size() {
    return rules.layerCount * moves.cellCount.value;
  }

  @Override
  public boolean isNumbered() {
    return true;
  }

  @Override
  public int[] starts() {
    int[] ids = memory.ints((long) startCells.length * rules.startLayers.length);
    int count = 0;
    for (int layer : rules.startLayers) {
      for (int cell : startCells) {
        ids[count++] = layer * moves.cellCount.value + cell;
      }
    }
    return IdSet.distinct(ids, count);
  }

  @Override
  public void expand(MoveBatch batch) {
    batch.pay(batch.stateCount);
    rules.expand(batch);
  }

  @Override
  public int firstGoal(int[] ids, int from, int to) {
    int index = from;
    if (isGoal != null) {
      while (index < to && !isGoal.test(ids[index])) {
        index++;
      }
      return index;
    }
    while (index < to && goalCell != NONE && cellOf(ids[index]) != goalCell) {
      index++;
    }
    return goalCell == NONE ? to : index;
  }

  private int cellOf(int id) {
    return rules.layerCount == 1 ? id : moves.cellCount.remainder(id);
  }

  @Override
  public Bfs.WithTree breadthFirst(boolean keepsDistances, Meter meter) {
    if (!rules.isPlain()) {
      return StateGraph.super.breadthFirst(keepsDistances, meter);
    }
    if (!keepsDistances && BitboardBfs.suits(this)) {
      return new BitboardBfs(this, meter);
    }
    return moves.areOrthogonal() && moves.board.hasOnlyWalls()
        ? new OrthogonalBfs(this, keepsDistances, meter)
        : new MazeBfs(this, keepsDistances, meter);
  }

  @Override
  public @Nullable Guide guide() {
    boolean isGeometric = rules.isFlat() && !moves.areLeaps() && rules.costRule == null;
    return goalCell != NONE && isGeometric && rules.costs.cheapestCell() > 0
        ? rules.costs.towards(goalCell, moves)
        : null;
  }

  @Override
  public Cell state(int id) {
    int cell = cellOf(id);
    return Cell.of(moves.columns.quotient(cell), moves.columns.remainder(cell));
  }

  /** Returns the id of a cell in the first layer. */
  @Override
  public int idOf(Cell cell) {
    return moves.board.contains(cell) ? moves.board.indexOf(cell) : NONE;
  }

  /** Only a move's cost, or its crossing the edge, needs it to be made again. */
  @Override
  public Itinerary<Cell, Offset> replay(Trail trail, Meter meter) {
    Playthrough again =
        hasCosts || rules.wraps ? new Playthrough(this, trail, hasCosts, meter) : null;
    Cell[] cells = new Cell[trail.length() + 1];
    Offset[] offsets = new Offset[trail.length()];
    cells[0] = state(trail.id(0));
    for (int move = 0; move < offsets.length; move++) {
      cells[move + 1] = state(trail.id(move + 1));
      offsets[move] = again != null && again.labels[move] < moves.waitLabel()
          ? moves.offset(again.labels[move])
          : cells[move + 1].minus(cells[move]);
    }
    long[] costs = again == null ? new long[offsets.length] : again.costs;
    if (again == null) {
      Arrays.fill(costs, 1);
    }
    return new Itinerary<>(List.of(cells), List.of(offsets), costs);
  }
}
