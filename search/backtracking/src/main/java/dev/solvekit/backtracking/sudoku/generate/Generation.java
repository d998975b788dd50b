package dev.solvekit.backtracking.sudoku.generate;

import com.google.common.base.Suppliers;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.sudoku.logic.Basics;
import dev.solvekit.backtracking.sudoku.logic.Basics.Need;
import dev.solvekit.backtracking.sudoku.logic.Marks;
import dev.solvekit.backtracking.sudoku.solve.Puzzle;
import dev.solvekit.backtracking.sudoku.solve.PuzzleBatch;
import dev.solvekit.backtracking.sudoku.solve.Solver;
import dev.solvekit.backtracking.sudoku.solve.SudokuCover;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import dev.solvekit.core.Work;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One call of the generator. An attempt fills a grid at random, and then tries each orbit once, in
 * a random order: its clues go if the puzzle keeps a single solution. One pass will do, as clues
 * that cannot go now cannot go from a thinner grid either. Attempts go on until one is as wished.
 * Those of all the call's seeds keep in step, so that their searches make a {@link PuzzleBatch}.
 */
public final class Generation {
  private static final int MAX_ATTEMPTS = 2000;

  /** Some ratings turn up in fewer than one puzzle in a thousand. */
  private static final int MAX_TESTED_ATTEMPTS = 50_000;

  /** The nodes a cell after which a search that need not finish is given up. */
  private static final long PATIENCE = 2;

  /** The work on one seed. */
  private static final class Draft {
    final int number;
    final Random random;
    final List<List<Integer>> orbits = new ArrayList<>();
    byte[] digits = {};

    Draft(int number, long seed) {
      this.number = number;
      // Random alone starts much the same for seeds that are close.
      this.random = new Random(new SplittableRandom(seed).nextLong());
    }

    byte[] without(int orbit) {
      byte[] thinner = digits.clone();
      orbits.get(orbit).forEach(cell -> thinner[cell] = 0);
      return thinner;
    }
  }

  private final Wishes wishes;
  private final Phases phases;
  private final long maxNodes;
  private final Map<Integer, Outcome<byte[]>> finished = new HashMap<>();

  public Generation(Wishes wishes, Budget budget) {
    this.wishes = wishes;
    this.phases = Phases.under(budget);
    this.maxNodes = budget.maxNodes().orElse(Long.MAX_VALUE);
  }

  /** Returns the puzzle for each seed. Call it once. */
  public List<Outcome<byte[]>> run(List<Long> seeds) {
    Outcome<byte[]> unfinished = Meter.untilStopped(() -> attempts(seeds), Outcome::stopped);
    Work work = phases.work();
    return IntStream.range(0, seeds.size())
        .mapToObj(number -> finished.getOrDefault(number, unfinished).withWork(work))
        .toList();
  }

  /** Returns the outcome for the seeds that it does not finish. */
  private Outcome<byte[]> attempts(List<Long> seeds) {
    List<Draft> drafts = new ArrayList<>();
    seeds.forEach(seed -> drafts.add(new Draft(drafts.size(), seed)));
    Supplier<List<List<Integer>>> orbits = Suppliers.memoize(this::orbits);
    int attempts = wishes.test().isPresent() ? MAX_TESTED_ATTEMPTS : MAX_ATTEMPTS;
    try {
      for (int attempt = 0; attempt < attempts && !drafts.isEmpty(); attempt++) {
        for (Draft draft : drafts) {
          Outcome<byte[]> full = fullGrid(draft.random);
          if (!(full instanceof Outcome.Solved<byte[]> solved)) {
            return full;
          }
          draft.digits = solved.value();
          draft.orbits.addAll(attempt == 0 ? orbits.get() : List.of());
          Collections.shuffle(draft.orbits, draft.random);
        }
        for (int orbit = 0; orbit < orbits.get().size(); orbit++) {
          removeWhereAcceptable(drafts, orbit);
        }
        for (Draft draft : drafts) {
          if (isAsWished(draft.digits)) {
            finished.put(draft.number, Outcome.solved(draft.digits));
          }
        }
        drafts.removeIf(draft -> finished.containsKey(draft.number));
      }
      return Outcome.stopped(StopReason.CAP);
    } catch (StoppedException stopped) {
      return Outcome.stopped(stopped.reason());
    }
  }

  /** A random search is mostly quick and now and then endless, so a slow one is started again. */
  private Outcome<byte[]> fullGrid(Random random) {
    for (long patience = PATIENCE * wishes.units().cellCount(); ; patience += 1 + patience / 4) {
      Backtracking<byte[]> search = SudokuCover.shuffledSearch(wishes.units(), random);
      long nodes = patience;
      Outcome<byte[]> full = phases.solve(left -> search.first(hurried(left, nodes)));
      if (!full.equals(Outcome.stopped(StopReason.NODES)) || isOutOfNodes()) {
        return full;
      }
    }
  }

  private static Budget hurried(Budget left, long patience) {
    return left.withMaxNodes(Math.min(patience, left.maxNodes().orElse(patience)));
  }

  /** Tells the end of the budget from the end of patience. */
  private boolean isOutOfNodes() {
    return phases.work().nodes() >= maxNodes;
  }

  private void removeWhereAcceptable(List<Draft> drafts, int orbit) {
    List<Puzzle> thinner = new ArrayList<>();
    drafts.forEach(draft -> thinner.add(new Puzzle(wishes.units(), draft.without(orbit))));
    List<Count> counts = wishes.minimal() ? countToTwo(thinner) : List.of();
    for (int i = 0; i < drafts.size(); i++) {
      if (wishes.minimal() ? Solver.isOne(counts.get(i)) : canBeFollowed(thinner.get(i))) {
        drafts.get(i).digits = thinner.get(i).digits();
      }
    }
  }

  private List<Count> countToTwo(List<Puzzle> puzzles) {
    return phases
        .solve(left -> {
          List<Count> counts = PuzzleBatch.count(puzzles, 2, Threads.one(), left);
          return Outcome.solved(counts).withWork(counts.get(0).work());
        })
        .orElseThrow();
  }

  /** Returns whether the ceiling's techniques, or a short search, find the single solution. */
  private boolean canBeFollowed(Puzzle puzzle) {
    if (wishes.ceiling() != Need.SEARCH) {
      return needOf(puzzle.digits(), wishes.ceiling()).compareTo(wishes.ceiling()) <= 0;
    }
    long patience = PATIENCE * wishes.units().cellCount();
    Count count =
        phases.count(left -> Solver.search(puzzle).maxSolutions(2).count(hurried(left, patience)));
    boolean gaveUp = count.stopReason().equals(Optional.of(StopReason.NODES)) && !isOutOfNodes();
    return !gaveUp && Solver.isOne(count);
  }

  private boolean isAsWished(byte[] digits) {
    return wishes.need().map(need -> needOf(digits, need) == need).orElse(true)
        && wishes
            .test()
            .map(test -> phases.solve(left -> test.apply(digits, left)).orElseThrow())
            .orElse(true);
  }

  private List<List<Integer>> orbits() {
    return IntStream.range(0, wishes.units().cellCount())
        .mapToObj(wishes.orbitOf())
        .distinct()
        .toList();
  }

  private Need needOf(byte[] digits, Need ceiling) {
    return phases
        .solve(left -> Basics.apply(new Marks(wishes.units(), digits), ceiling, left))
        .orElseThrow();
  }
}
