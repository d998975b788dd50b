package dev.solvekit.backtracking.sudoku.solve;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.sudoku.bitboard.LaneSearch;
import dev.solvekit.backtracking.sudoku.bitboard.LaneSearch.Tally;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.Work;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Searches many puzzles under one budget. If there are enough classic ones, they go through a
 * {@link LaneSearch} first, and the engine takes what that leaves. Both give the same answers and
 * count the same nodes. A limit on nodes is spent in the list's order, so it keeps to the engine.
 */
public final class PuzzleBatch {
  private static final byte[] SKIPPED = {};

  private final List<Puzzle> puzzles;
  private final Phases phases;
  private final @Nullable Tally[] tallies;
  private Optional<StopReason> stop = Optional.empty();

  /** Runs the lanes, if they are of use. */
  private PuzzleBatch(
      List<Puzzle> puzzles, long cap, boolean keepsSolution, Threads threads, Budget budget) {
    this.phases = Phases.under(budget);
    this.puzzles = puzzles;
    this.tallies = new Tally[puzzles.size()];
    if (budget.maxNodes().isEmpty() && puzzles.size() >= LaneSearch.FEWEST_PUZZLES) {
      List<byte[]> classic = Lists.transform(
          puzzles, puzzle -> puzzle.units().isClassic() ? puzzle.digits() : SKIPPED);
      Outcome<Boolean> ending = phases.solve(left -> Meter.run(left, meter -> {
        LaneSearch.run(classic, cap, keepsSolution, tallies, threads, meter);
        return Outcome.solved(true);
      }));
      if (ending instanceof Outcome.Stopped<Boolean> stopped) {
        stop = Optional.of(stopped.reason());
      }
    }
  }

  /** Returns each puzzle's first solution. */
  public static List<Outcome<byte[]>> solve(List<Puzzle> puzzles, Threads threads, Budget budget) {
    PuzzleBatch batch = new PuzzleBatch(puzzles, 1, true, threads, budget);
    List<Outcome<byte[]>> rest = batch.searchRest(
        (some, left) ->
            Backtracking.firstOfEach(Lists.transform(some, Solver::search), threads, left),
        Outcome::stopped,
        Outcome::work);
    Work work = batch.phases.work();
    return batch.merge(PuzzleBatch::outcome, rest, outcome -> outcome.withWork(work));
  }

  /** Counts each puzzle's solutions, up to {@code cap}. */
  public static List<Count> count(List<Puzzle> puzzles, long cap, Threads threads, Budget budget) {
    checkArgument(
        cap >= 1 || puzzles.isEmpty(), "the cap on solutions must be 1 or more, not %s", cap);
    PuzzleBatch batch = new PuzzleBatch(puzzles, cap, false, threads, budget);
    List<Count> rest = batch.searchRest(
        (some, left) -> Backtracking.countEach(
            Lists.transform(some, puzzle -> Solver.search(puzzle).maxSolutions(cap)),
            threads,
            left),
        reason -> Count.atLeast(0, reason),
        Count::work);
    Work work = batch.phases.work();
    return batch.merge(tally -> count(tally, cap), rest, count -> count.withWork(work));
  }

  private static Count count(Tally tally, long cap) {
    return tally.solutions() < cap
        ? Count.exactly(tally.solutions())
        : Count.atLeast(cap, StopReason.CAP);
  }

  private static Outcome<byte[]> outcome(Tally tally) {
    return tally.solution() == null ? Outcome.impossible() : Outcome.solved(tally.solution());
  }

  /** Returns the answers to the puzzles that have no tally, and charges their work. */
  private <R> List<R> searchRest(
      BiFunction<List<Puzzle>, Budget, List<R>> engine,
      Function<StopReason, R> unanswered,
      Function<R, Work> workOfAll) {
    List<Puzzle> rest = new ArrayList<>();
    for (int i = 0; i < tallies.length; i++) {
      if (tallies[i] == null) {
        rest.add(puzzles.get(i));
      }
    }
    if (stop.isPresent() || rest.isEmpty()) {
      return stop.map(reason -> Collections.nCopies(rest.size(), unanswered.apply(reason)))
          .orElse(List.of());
    }
    return phases
        .solve(left -> {
          List<R> answers = engine.apply(rest, left);
          return Outcome.solved(answers).withWork(workOfAll.apply(answers.get(0)));
        })
        .orElseThrow();
  }

  private <R> List<R> merge(Function<Tally, R> ofTally, List<R> rest, UnaryOperator<R> withWork) {
    Iterator<R> others = rest.iterator();
    List<R> answers = new ArrayList<>(tallies.length);
    for (Tally tally : tallies) {
      answers.add(withWork.apply(tally == null ? others.next() : ofTally.apply(tally)));
    }
    return Collections.unmodifiableList(answers);
  }
}
