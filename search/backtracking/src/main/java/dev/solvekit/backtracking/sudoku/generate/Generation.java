package dev.solvekit.backtracking.sudoku.generate;

import static java.util.stream.Collectors.toCollection;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.sudoku.logic.Basics;
import dev.solvekit.backtracking.sudoku.logic.Basics.Need;
import dev.solvekit.backtracking.sudoku.logic.Marks;
import dev.solvekit.backtracking.sudoku.solve.Puzzle;
import dev.solvekit.backtracking.sudoku.solve.Solver;
import dev.solvekit.backtracking.sudoku.solve.SudokuCover;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One call of the generator. An attempt fills a grid at random, and then tries each orbit once, in
 * a random order: its clues go if the puzzle keeps a single solution. Attempts go on until one is
 * as wished. Each costs about one search for each orbit.
 */
public final class Generation {
  private static final int MAX_ATTEMPTS = 2000;

  /** The nodes a cell after which a search that need not finish is given up. */
  private static final long PATIENCE = 2;

  private final Wishes wishes;
  private final Random random;
  private final Phases phases;
  private final long maxNodes;

  public Generation(Wishes wishes, long seed, Budget budget) {
    this.wishes = wishes;
    // Random alone starts much the same for seeds that are close.
    this.random = new Random(new SplittableRandom(seed).nextLong());
    this.phases = Phases.under(budget);
    this.maxNodes = budget.maxNodes().orElse(Long.MAX_VALUE);
  }

  public Outcome<byte[]> run() {
    return Meter.untilStopped(this::attempts, Outcome::<byte[]>stopped).withWork(phases.work());
  }

  private Outcome<byte[]> attempts() {
    try {
      List<List<Integer>> orbits = List.of();
      for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        Outcome<byte[]> full = fullGrid();
        if (!(full instanceof Outcome.Solved<byte[]> solved)) {
          return full;
        }
        orbits = attempt == 0 ? orbits() : orbits;
        Collections.shuffle(orbits, random);
        byte[] puzzle = thinOut(solved.value(), orbits);
        if (wishes.need().map(need -> needOf(puzzle, need) == need).orElse(true)) {
          return Outcome.solved(puzzle);
        }
      }
      return Outcome.stopped(StopReason.CAP);
    } catch (StoppedException stopped) {
      return Outcome.stopped(stopped.reason());
    }
  }

  /** A random search is mostly quick and now and then endless, so a slow one is started again. */
  private Outcome<byte[]> fullGrid() {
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

  /** One pass will do: clues that cannot go now cannot go from a thinner grid either. */
  private byte[] thinOut(byte[] full, List<List<Integer>> orbits) {
    Need ceiling = wishes.need().orElse(Need.ELIMINATIONS);
    Predicate<byte[]> acceptable = wishes.minimal()
        ? this::isUnique
        : ceiling == Need.SEARCH
            ? this::isPlainlyUnique
            : thinner -> needOf(thinner, ceiling).compareTo(ceiling) <= 0;
    byte[] puzzle = full;
    for (List<Integer> orbit : orbits) {
      byte[] thinner = puzzle.clone();
      orbit.forEach(cell -> thinner[cell] = 0);
      puzzle = acceptable.test(thinner) ? thinner : puzzle;
    }
    return puzzle;
  }

  private List<List<Integer>> orbits() {
    return IntStream.range(0, wishes.units().cellCount())
        .mapToObj(wishes.orbitOf())
        .distinct()
        .collect(toCollection(ArrayList::new));
  }

  private Backtracking<byte[]> upToTwo(byte[] digits) {
    return Solver.search(new Puzzle(wishes.units(), digits)).maxSolutions(2);
  }

  private boolean isUnique(byte[] digits) {
    return Solver.isOne(phases.count(upToTwo(digits)::count));
  }

  private boolean isPlainlyUnique(byte[] digits) {
    long patience = PATIENCE * digits.length;
    Count count = phases.count(left -> upToTwo(digits).count(hurried(left, patience)));
    boolean gaveUp = count.stopReason().equals(Optional.of(StopReason.NODES)) && !isOutOfNodes();
    return !gaveUp && Solver.isOne(count);
  }

  private Need needOf(byte[] digits, Need ceiling) {
    return phases
        .solve(left -> Basics.apply(new Marks(wishes.units(), digits), ceiling, left))
        .orElseThrow();
  }
}
