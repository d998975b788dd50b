package dev.solvekit.statespace;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.IterativeDeepening.Solution;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The passes of one {@link IterativeDeepening} search, on a stack of their own. */
final class DepthFirst {
  private final InPlacePuzzle puzzle;
  private final Query.Limits limits;
  private final Attempt attempt;
  private final MoveList pending;
  private final @Nullable Visited visited;

  /** The moves that are made now. */
  private int[] path;

  /** For each move of the path, where the pending moves that follow it begin. */
  private int[] floors;

  private int depth;
  private boolean movesCapped;

  DepthFirst(
      InPlacePuzzle puzzle, Query.Limits limits, @Nullable Supplier<?> snapshot, Attempt attempt) {
    this.puzzle = puzzle;
    this.limits = limits;
    this.attempt = attempt;
    visited = snapshot == null ? null : new Visited(snapshot);
    pending = new MoveList(attempt.memory(), /* allowsFreeMoves= */ snapshot != null);
    path = attempt.memory().ints(64);
    floors = attempt.memory().ints(64);
  }

  Outcome<Solution> run() {
    try {
      Outcome<Solution> outcome = deepen();
      unwind();
      return outcome;
    } catch (LimitReached limit) {
      unwind();
      throw limit;
    }
  }

  private Outcome<Solution> deepen() {
    if (puzzle.isSolved()) {
      return Outcome.solved(new Solution(List.of(), 0));
    }
    for (long bound = 0; bound != Long.MAX_VALUE; bound = pending.nextBound()) {
      attempt.prove(bound);
      if (bound > limits.maxCost()) {
        return attempt.stopped(StopReason.CAP);
      }
      if (pass(bound)) {
        List<Integer> moves = Arrays.stream(path, 0, depth).boxed().toList();
        return Outcome.solved(new Solution(moves, pending.costSoFar()));
      }
    }
    return movesCapped ? Outcome.stopped(StopReason.CAP) : Outcome.impossible();
  }

  /** Returns whether a goal lies within {@code bound}, and if so leaves the puzzle there. */
  private boolean pass(long bound) {
    Meter meter = attempt.meter();
    int maxMoves = limits.maxMoves();
    pending.startPass(bound);
    if (visited != null) {
      visited.enter(0);
    }
    meter.tick();
    puzzle.listMoves(pending);
    while (true) {
      while (depth > 0 && floors[depth - 1] == pending.top()) {
        puzzle.undo(path[--depth]);
      }
      if (pending.top() == 0) {
        return false;
      }
      int move = pending.pop(depth + 1);
      if (depth == maxMoves) {
        movesCapped = true;
        continue;
      }
      make(move);
      if (visited == null || visited.enter(depth)) {
        if (pending.maySolve() && puzzle.isSolved()) {
          return true;
        }
        meter.tick();
        puzzle.listMoves(pending);
      }
    }
  }

  private void make(int move) {
    if (depth == path.length) {
      path = attempt.memory().ensure(path, depth + 1L);
      floors = attempt.memory().ensure(floors, depth + 1L);
    }
    puzzle.apply(move);
    floors[depth] = pending.top();
    path[depth++] = move;
  }

  private void unwind() {
    while (depth > 0) {
      puzzle.undo(path[--depth]);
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
