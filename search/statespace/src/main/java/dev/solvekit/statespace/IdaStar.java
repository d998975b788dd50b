package dev.solvekit.statespace;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.IterativeDeepening.Solution;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Query;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The passes of one {@link IterativeDeepening} search, on a stack of their own. */
final class IdaStar {
  /** Returns whether a goal lies within the bound, and if so leaves the puzzle there. */
  interface Pass {
    boolean run(IdaStar search, InPlacePuzzle puzzle, MoveList moves, Meter meter);
  }

  private static final int NODES_FOR_OWN_LOOP = 1 << 13;
  private static final LoopCopies<Pass> PASSES =
      new LoopCopies<>(MethodHandles.lookup(), Pass.class, new IdaStarPass());

  private final InPlacePuzzle puzzle;
  private final Query.Limits limits;
  private final Attempt attempt;
  private final MoveList moves;
  private final @Nullable Visited visited;

  private Pass pass = PASSES.shared();
  private boolean movesCapped;

  IdaStar(
      InPlacePuzzle puzzle, Query.Limits limits, @Nullable Supplier<?> snapshot, Attempt attempt) {
    this.puzzle = puzzle;
    this.limits = limits;
    this.attempt = attempt;
    visited = snapshot == null ? null : new Visited(snapshot);
    moves = new MoveList(attempt.memory(), /* allowsFreeMoves= */ snapshot != null);
  }

  Outcome<Solution> run() {
    Outcome<Solution> outcome = Meter.untilStopped(this::deepen, attempt::stopped);
    unwind();
    return outcome;
  }

  private Outcome<Solution> deepen() {
    if (puzzle.isSolved()) {
      return Outcome.solved(new Solution(List.of(), 0));
    }
    for (long bound = 0; ; bound += moves.leastExcess()) {
      attempt.prove(bound);
      if (bound > limits.maxCost()) {
        return attempt.stopped(StopReason.CAP);
      }
      if (pass(bound)) {
        return Outcome.solved(new Solution(moves.movesMade(), bound - moves.slack()));
      }
      if (moves.leastExcess() == Long.MAX_VALUE) {
        return movesCapped ? Outcome.stopped(StopReason.CAP) : Outcome.impossible();
      }
    }
  }

  private boolean pass(long bound) {
    Meter meter = attempt.meter();
    if (pass == PASSES.shared() && meter.nodes() >= NODES_FOR_OWN_LOOP) {
      pass = PASSES.ownFor(puzzle);
    }
    moves.startPass(bound);
    return pass.run(this, puzzle, moves, meter);
  }

  int maxMoves() {
    return limits.maxMoves();
  }

  void skipForCap() {
    moves.skip();
    movesCapped = true;
  }

  /** Returns false if repeats are avoided, and the puzzle has been in its state before. */
  boolean isNew() {
    return visited == null || visited.enter(moves.depth());
  }

  /**
   * Takes the puzzle back to its start. The snapshots go first, as they may have filled the heap.
   */
  private void unwind() {
    if (visited != null) {
      visited.clear();
    }
    while (moves.height() > 0) {
      if (moves.isTopMade()) {
        puzzle.undo(moves.unmake());
      } else {
        moves.skip();
      }
    }
  }

  /** The states along the path. Those that the search has backed out of are dropped late. */
  private static final class Visited {
    private final Supplier<?> snapshot;
    private final List<Object> inOrder = new ArrayList<>();
    private final Set<Object> states = new HashSet<>();

    Visited(Supplier<?> snapshot) {
      this.snapshot = snapshot;
    }

    void clear() {
      inOrder.clear();
      states.clear();
    }

    /** Returns false if the state that the puzzle has at {@code depth} is on the path already. */
    boolean enter(int depth) {
      while (inOrder.size() > depth) {
        states.remove(inOrder.remove(inOrder.size() - 1));
      }
      Object state = snapshot.get();
      return states.add(state) && inOrder.add(state);
    }
  }
}
