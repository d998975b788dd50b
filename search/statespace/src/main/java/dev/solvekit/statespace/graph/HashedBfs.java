package dev.solvekit.statespace.graph;

import dev.solvekit.statespace.dense.Bfs;

/**
 * Breadth-first search that works on the store of hashed states itself: the store is its visited
 * set and its queue, and holds the parents. Not thread-safe.
 */
interface HashedBfs extends Bfs {
  /** Adds the keys of the route that was found, from its goal back to its start. */
  void addRoute(StateBatch out);
}
