package dev.solvekit.dp;

import dev.solvekit.core.internal.Memory;

/** A memo of 64 bits a state. */
abstract class LongMemo implements Memo {
  final StateGraph graph;
  long[] values = {};

  LongMemo(StateGraph graph) {
    this.graph = graph;
  }

  @Override
  public final void allocate(Memory memory) {
    values = memory.longs(graph.stateCount());
  }

  final long valueOf(int state) {
    return values[state];
  }

  /** Returns the number of paths that stop where they start: 1 at an end, and 0 elsewhere. */
  final long emptyPaths(int state, long steps) {
    return steps == 0 && graph.isEnd(state) ? 1 : 0;
  }
}
