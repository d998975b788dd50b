package dev.solvekit.unionfind;

import static dev.solvekit.unionfind.IdSpaces.MEMBERS;
import static dev.solvekit.unionfind.IdSpaces.NONE;

import dev.solvekit.unionfind.intern.Capacity;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The labels of an earlier result, and which of them each of today's groups keeps. */
final class EarlierLabels {
  /** By a member's id, the size of the group that it labelled, or 0. */
  private int[] sizes = {};

  void add(int id, int groupSize) {
    if (id >= sizes.length) {
      sizes = Arrays.copyOf(sizes, Capacity.grown(sizes.length, id + 1L));
    }
    sizes[id] = Math.max(sizes[id], groupSize);
  }

  /** Returns the labels' ids in ascending order. */
  IntStream ids() {
    return IntStream.range(0, sizes.length).filter(id -> sizes[id] > 0);
  }

  /**
   * Returns for each root the id of the label that its group keeps, or {@link IdSpaces#NONE}. The
   * array is empty if there are no labels.
   */
  int[] keptByRoot(IdSpaces spaces, Forest forest) {
    int[] kept = new int[sizes.length == 0 ? 0 : spaces.bound()];
    Arrays.fill(kept, NONE);
    StringInterner members = spaces.interner(MEMBERS);
    ids().forEach(id -> {
      int root = forest.rootOf(spaces.elementOf(MEMBERS, id));
      int rival = kept[root];
      if (rival == NONE
          || sizes[id] > sizes[rival]
          || (sizes[id] == sizes[rival] && members.compare(id, rival) < 0)) {
        kept[root] = id;
      }
    });
    return kept;
  }
}
