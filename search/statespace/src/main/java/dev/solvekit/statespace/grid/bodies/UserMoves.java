package dev.solvekit.statespace.grid.bodies;

/** The motions of the user's own, as one thread calls them. */
@FunctionalInterface
public interface UserMoves {
  /** Offers the moves of the body in {@code slot}, in the occupancy that this was opened on. */
  void offer(int slot);
}
