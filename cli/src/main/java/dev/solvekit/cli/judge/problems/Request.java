package dev.solvekit.cli.judge.problems;

import dev.solvekit.core.Budget;

/**
 * What the options ask of a {@link Framing}.
 *
 * @param wantsDetail whether an explanation or a picture will be asked for
 */
public record Request(Budget budget, int maxMoves, long maxTurns, boolean wantsDetail) {
  public static final int JUDGES_MAX_MOVES = 10;
  public static final long JUDGES_MAX_TURNS = 1000;
}
