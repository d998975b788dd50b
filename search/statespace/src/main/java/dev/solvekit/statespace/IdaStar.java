package dev.solvekit.statespace;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.IterativeDeepening.Solution;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of IDA* (R. E. Korf, "Depth-first iterative-deepening: an optimal admissible tree
 * search", 1985). Each pass tries every route whose cost plus estimate is within a bound, and the
 * next bound is the least that was exceeded. So no solution is cheaper than the bound, and those
 * that a pass finds are the cheapest. Memory is linear in the depth, and time exponential.
 *
 * <p>The loop of a pass is {@link IdaStarPass}, and its stack is in {@link MoveList}.
 */
final class IdaStar {
  /** Goes on with a pass. Returns true at the next goal, and false when no move is left. */
  interface Pass {
    boolean resume(IdaStar search, InPlacePuzzle puzzle, MoveList moves, Meter meter);
  }

  /** What is searched, and how far. */
  record Settings(
      InPlacePuzzle puzzle,
      int maxMoves,
      long maxCost,
      @Nullable Supplier<?> snapshot) {}

  private static final int NODES_FOR_OWN_LOOP = 1 << 13;
  private static final LoopCopies<Pass> PASSES =
      new LoopCopies<>(MethodHandles.lookup(), Pass.class, new IdaStarPass());

  private final Settings settings;
  private final InPlacePuzzle puzzle;
  private final Meter meter;
  private final MoveList moves;
  private final @Nullable PathStates path;

  private Pass pass = PASSES.shared();
  private long bound;
  private boolean movesCapped;

  IdaStar(Settings settings, Meter meter) {
    this.settings = settings;
    this.puzzle = settings.puzzle;
    this.meter = meter;
    path = settings.snapshot == null ? null : new PathStates(settings.snapshot);
    moves = new MoveList(meter.memory(), /* allowsFreeMoves= */ path != null);
  }

  /** Shows {@code visitor} the cheapest solutions until it has enough, and returns the last. */
  Outcome<Solution> run(Visitor<Solution> visitor) {
    Outcome<Solution> outcome = Meter.untilStopped(() -> deepen(visitor), this::stopped);
    unwind();
    return outcome;
  }

  private Outcome<Solution> stopped(StopReason reason) {
    return Outcome.<Solution>stopped(reason).withLowerBound(bound);
  }

  private Outcome<Solution> deepen(Visitor<Solution> visitor) {
    if (puzzle.isSolved()) {
      Solution none = new Solution(List.of(), 0);
      visitor.visit(none);
      return Outcome.solved(none);
    }
    for (; bound <= settings.maxCost; bound += moves.leastExcess()) {
      Solution last = pass(visitor);
      if (last != null) {
        return Outcome.solved(last);
      }
      if (moves.leastExcess() == Long.MAX_VALUE) {
        return movesCapped ? Outcome.stopped(StopReason.CAP) : Outcome.impossible();
      }
    }
    return stopped(StopReason.CAP);
  }

  private @Nullable Solution pass(Visitor<Solution> visitor) {
    if (pass == PASSES.shared() && meter.nodes() >= NODES_FOR_OWN_LOOP) {
      pass = PASSES.ownFor(puzzle);
    }
    moves.startPass(bound);
    isNew();
    meter.tick();
    puzzle.listMoves(moves);
    Solution last = null;
    for (boolean wanted = true; wanted && pass.resume(this, puzzle, moves, meter); ) {
      last = new Solution(moves.movesMade(), bound - moves.slack());
      wanted = visitor.visit(last);
    }
    return last;
  }

  int maxMoves() {
    return settings.maxMoves;
  }

  void skipForCap() {
    moves.skip();
    movesCapped = true;
  }

  boolean avoidsRepeats() {
    return path != null;
  }

  /** Returns false if repeats are avoided, and the puzzle has been in its state before. */
  boolean isNew() {
    return path == null || path.enter(moves.depth());
  }

  /**
   * Takes the puzzle back to its start. The snapshots go first, as they may have filled the heap.
   */
  private void unwind() {
    if (path != null) {
      path.clear();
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
  private static final class PathStates {
    private final Supplier<?> snapshot;
    private final List<Object> inOrder = new ArrayList<>();
    private final Set<Object> states = new HashSet<>();

    PathStates(Supplier<?> snapshot) {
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
