package dev.solvekit.dp.grid;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.DpState;
import dev.solvekit.dp.Recurrence;

/** What {@link GridLoop} and each of its copies do: all that calls a user's code. */
interface GridCalls {
  /** Works out the states with data from {@code from} to before {@code to}, depth first. */
  void descend(PathMemo table, int from, int to, Meter meter);

  /**
   * Works out {@code count} cells in a line, from {@code (row, column)} on. All that their steps
   * lead to is known by their turn.
   */
  void sweep(PathMemo table, int row, int column, int down, int right, int count, Meter meter);

  /** Notes the allowed steps of the state in hand. */
  void gatherSteps(GridCursor at);

  /** Returns what the user's {@code stepCost} makes of a step from the state in hand. */
  long costOf(GridCursor at, int step);

  long ask(Recurrence.OfLong recurrence, DpState.OfLong at);

  double ask(Recurrence.OfDouble recurrence, DpState.OfDouble at);
}
