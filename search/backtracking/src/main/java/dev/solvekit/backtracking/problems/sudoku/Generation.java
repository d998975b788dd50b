package dev.solvekit.backtracking.problems.sudoku;

import static java.util.stream.Collectors.toCollection;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.problems.sudoku.SudokuGenerator.Symmetry;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One call of a {@link SudokuGenerator}. */
final class Generation {
  record Wishes(SudokuLayout layout, Symmetry symmetry, Optional<Grade> grade, boolean minimal) {}

  private static final int MAX_ATTEMPTS = 2000;

  /** The nodes a cell after which a search that need not finish is given up. */
  private static final long PATIENCE = 2;

  private final Wishes wishes;
  private final List<List<Cell>> orbits;
  private final Random random;
  private final Phases phases;
  private final long maxNodes;

  Generation(Wishes wishes, long seed, Budget budget) {
    this.wishes = wishes;
    this.orbits = orbits(wishes.layout(), wishes.symmetry());
    // Random alone starts much the same for seeds that are close.
    this.random = new Random(new SplittableRandom(seed).nextLong());
    this.phases = Phases.under(budget);
    this.maxNodes = budget.maxNodes().orElse(Long.MAX_VALUE);
  }

  Outcome<SudokuGrid> run() {
    try {
      return attempts().withWork(phases.work());
    } catch (StoppedException stopped) {
      return Outcome.<SudokuGrid>stopped(stopped.reason()).withWork(phases.work());
    }
  }

  private Outcome<SudokuGrid> attempts() {
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      Outcome<SudokuGrid> full = fullGrid();
      if (full instanceof Outcome.Impossible) {
        return full;
      }
      SudokuGrid puzzle = thinOut(full.orElseThrow());
      if (wishes.grade().map(grade -> gradeOf(puzzle, grade) == grade).orElse(true)) {
        return Outcome.solved(puzzle);
      }
    }
    return Outcome.stopped(StopReason.CAP);
  }

  /** A random search is mostly quick and now and then endless, so a slow one is started again. */
  private Outcome<SudokuGrid> fullGrid() {
    SudokuGrid empty = SudokuGrid.empty(wishes.layout());
    for (long patience = PATIENCE * empty.digits().length; ; patience += 1 + patience / 4) {
      Backtracking<SudokuGrid> search = SudokuCover.shuffledSearch(empty, random);
      long nodes = patience;
      Outcome<SudokuGrid> full = phases.solve(left -> search.first(hurried(left, nodes)));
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

  private SudokuGrid thinOut(SudokuGrid full) {
    Collections.shuffle(orbits, random);
    Grade ceiling = wishes.grade().orElse(Grade.MEDIUM);
    if (wishes.minimal()) {
      return removeWhile(full, this::isUnique);
    }
    return ceiling == Grade.HARD
        ? removeWhile(full, this::isPlainlyUnique)
        : removeWhile(full, thinner -> gradeOf(thinner, ceiling).compareTo(ceiling) <= 0);
  }

  /** One pass will do: clues that cannot go now cannot go from a thinner grid either. */
  private SudokuGrid removeWhile(SudokuGrid full, Predicate<SudokuGrid> acceptable) {
    SudokuGrid puzzle = full;
    for (List<Cell> orbit : orbits) {
      SudokuGrid thinner = without(puzzle, orbit);
      puzzle = acceptable.test(thinner) ? thinner : puzzle;
    }
    return puzzle;
  }

  private static SudokuGrid without(SudokuGrid grid, List<Cell> orbit) {
    SudokuGrid thinner = grid;
    for (Cell cell : orbit) {
      thinner = thinner.with(cell, 0);
    }
    return thinner;
  }

  /** Returns the cells in sets that the symmetry takes into one another. */
  private static List<List<Cell>> orbits(SudokuLayout layout, Symmetry symmetry) {
    return IntStream.range(0, layout.cellCount())
        .mapToObj(index -> symmetry
            .orbit(layout.cellAt(index), layout.size())
            .distinct()
            .sorted()
            .toList())
        .distinct()
        .collect(toCollection(ArrayList::new));
  }

  private boolean isUnique(SudokuGrid puzzle) {
    return Sudoku.isOne(phases.count(left -> Sudoku.count(puzzle, 2, left)));
  }

  private boolean isPlainlyUnique(SudokuGrid puzzle) {
    long patience = PATIENCE * puzzle.digits().length;
    Count count = phases.count(left -> Sudoku.count(puzzle, 2, hurried(left, patience)));
    boolean gaveUp = count.stopReason().equals(Optional.of(StopReason.NODES)) && !isOutOfNodes();
    return !gaveUp && Sudoku.isOne(count);
  }

  private Grade gradeOf(SudokuGrid puzzle, Grade ceiling) {
    return phases.solve(left -> Grading.of(puzzle, ceiling, left)).orElseThrow();
  }
}
