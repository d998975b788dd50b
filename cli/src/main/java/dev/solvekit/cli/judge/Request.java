package dev.solvekit.cli.judge;

import dev.solvekit.core.Budget;

/**
 * What the options ask of a {@link Framing}.
 *
 * @param wantsDetail whether an explanation or a picture will be asked for
 */
record Request(Budget budget, int maxMoves, long maxTurns, boolean wantsDetail) {
  static final int JUDGES_MAX_MOVES = 10;
  static final long JUDGES_MAX_TURNS = 1000;
}
