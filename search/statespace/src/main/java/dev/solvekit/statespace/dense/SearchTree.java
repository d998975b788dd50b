package dev.solvekit.statespace.dense;

/** What a finished search knows: a best way to each state that it reached. It only reads. */
public interface SearchTree {
  /** Returns the goal that was found. */
  int goal();

  /** Returns the ids from a start to {@code id}, which was reached. */
  int[] pathTo(int id);

  /** Returns the distances, if the search was asked to keep them. */
  DistanceArray distances();
}
