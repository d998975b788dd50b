package dev.solvekit.unionfind;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What a linker knows of its rows if it keeps them, with their {@link RowGraph} once needed. */
final class KeptRows {
  final RowLog log;

  /** The elements that the rules ignore by name. */
  final BitSet ignored;

  /** Those, and the elements whose degree is too high. */
  final BitSet barred;

  private final IdSpaces spaces;
  private @Nullable RowGraph graph;

  KeptRows(RowLog log, IdSpaces spaces, BitSet ignored) {
    this.log = log;
    this.spaces = spaces;
    this.ignored = ignored;
    this.barred = (BitSet) ignored.clone();
  }

  /** A stand-in changes rows, and then the graph is built again. */
  RowGraph graph() {
    if (graph == null || graph.elementBound() != spaces.bound()) {
      graph = new RowGraph(log, spaces, ignored);
    }
    return graph;
  }
}
