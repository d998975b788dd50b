package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import java.util.function.IntConsumer;

/**
 * For each id that was reached, the state from which the best way comes; or all of them, if ties
 * are added. The parent of a start is {@link Graph#NONE}. Not thread-safe.
 */
final class Parents {
  /**
   * For each id a link: a parent plus one, which ends the list, or the complement of an index in
   * {@link #ties}.
   */
  private final DistanceArray links;

  /** Pairs of a parent and the link to the rest of its list. */
  private final IntList ties;

  Parents(DistanceArray links, Memory memory) {
    this.links = links;
    ties = new IntList(memory);
  }

  /** Makes {@code parent} the only one. */
  void set(int id, int parent) {
    links.setLink(id, parent + 1);
  }

  void addTie(int id, int parent) {
    ties.add(parent);
    ties.add(links.link(id));
    links.setLink(id, ~(ties.size() - 2));
  }

  /** Returns the parent of an id that has no ties. */
  int get(int id) {
    return links.link(id) - 1;
  }

  /** Visits a parent once for each of its best moves to {@code id}. */
  void forEach(int id, IntConsumer action) {
    int link = links.link(id);
    for (; link < 0; link = ties.get(~link + 1)) {
      action.accept(ties.get(~link));
    }
    action.accept(link - 1);
  }

  /** Returns the ids from a start to {@code id}, if there are no ties. */
  int[] pathTo(int id) {
    int length = 0;
    for (int step = id; step != Graph.NONE; step = get(step)) {
      length++;
    }
    int[] path = new int[length];
    for (int step = id; step != Graph.NONE; step = get(step)) {
      path[--length] = step;
    }
    return path;
  }
}
