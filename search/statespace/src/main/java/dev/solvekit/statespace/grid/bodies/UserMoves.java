package dev.solvekit.statespace.grid.bodies;

/** The user's own motions and effect, as one thread calls them on one {@link MoveBuilder}. */
public interface UserMoves {
  /** Offers the moves that the user's motions give the body in {@code slot}. */
  void offer(int slot);

  /** Makes the changes that follow a move, which was made from the position {@code before}. */
  void followMove(int[] before);
}
