package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;

/**
 * Writes the successors of one state, each as a copy of it with a few bodies changed, and drops a
 * move that two motions allow. Two moves are one if the same body lands on the same cell and the
 * states that result are equal. Not thread-safe.
 */
final class SuccessorWriter {
  private final StatePacking packing;
  private final StateBatch out;
  private final Memory memory;
  private final int cells;
  private final long[] words;

  private boolean filters;

  /** The index of the body's first move, and of the first that its present motion made. */
  private int firstOfBody;

  private int firstOfMotion;

  /** Where each move of the body landed, from {@link #firstOfBody} on. */
  private int[] landings = {};

  /** By cell: the last {@link #turn} in which a move landed there. It spares most comparisons. */
  private long[] landedIn = {};

  private long turn;

  SuccessorWriter(CompiledPuzzle puzzle, StateBatch out, Memory memory) {
    this.out = out;
    this.memory = memory;
    packing = puzzle.packing;
    cells = puzzle.cellCount;
    words = new long[packing.width];
  }

  void startState(States states, int index) {
    for (int word = 0; word < words.length; word++) {
      words[word] = states.word(index, word);
    }
  }

  void startBody(boolean dropsRepeats) {
    filters = dropsRepeats;
    if (filters) {
      landedIn = memory.ensure(landedIn, cells + 1L);
      firstOfBody = out.size();
      firstOfMotion = Integer.MAX_VALUE;
      turn++;
    }
  }

  /**
   * Says that the moves from here on have different names, so that none repeats another of them.
   */
  void startNamedMotion() {
    firstOfMotion = out.size();
  }

  /** Adds a copy of the state, and returns its index. Changes follow, and then {@link #finish}. */
  int add(int label) {
    int index = out.add(words[0], label, 1);
    for (int word = 1; word < words.length; word++) {
      out.setWord(index, word, words[word]);
    }
    return index;
  }

  StateBatch batch() {
    return out;
  }

  /** Takes back the last successor if it is a repeat. */
  void finish(int landing) {
    if (filters) {
      dropIfRepeat(out.size() - 1, landing);
    }
  }

  private void dropIfRepeat(int last, int landing) {
    int end = landedIn[landing] == turn ? Math.min(last, firstOfMotion) : firstOfBody;
    for (int earlier = firstOfBody; earlier < end; earlier++) {
      if (landings[earlier - firstOfBody] == landing && areEqual(earlier, last)) {
        out.truncate(last);
        return;
      }
    }
    landings = memory.ensure(landings, last - firstOfBody + 1L);
    landings[last - firstOfBody] = landing;
    landedIn[landing] = turn;
  }

  private boolean areEqual(int one, int other) {
    for (int word = 0; word < words.length; word++) {
      if (out.word(one, word) != out.word(other, word)) {
        return false;
      }
    }
    return true;
  }
}
