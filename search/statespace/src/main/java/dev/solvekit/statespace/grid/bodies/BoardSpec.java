package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.Axis;
import dev.solvekit.statespace.grid.board.BoardCells;
import java.util.List;

/**
 * What the engine is told of the board.
 *
 * @param boards one, or one for each value of the axis at {@code shapingAxis}; all of one size
 * @param axes the numbers that the board carries
 * @param hasEffect whether a function of the user's changes the position after each move
 */
public record BoardSpec(
    List<BoardCells> boards, int shapingAxis, List<Axis> axes, boolean hasEffect) {}
