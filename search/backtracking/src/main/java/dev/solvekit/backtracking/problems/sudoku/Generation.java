package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.problems.sudoku.SudokuGenerator.Symmetry;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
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

/** One call of a {@link SudokuGenerator}. */
final class Generation {
  record Wishes(SudokuLayout layout, Symmetry symmetry, Optional<Grade> grade, boolean minimal) {}

  private static final int MAX_ATTEMPTS = 2000;

  /** The nodes a cell that the first try at a full grid may take. */
  private static final long FIRST_PATIENCE = 4;

  private final Wishes wishes;
  private final Random random;
  private final Phases phases;

  Generation(Wishes wishes, long seed, Budget budget) {
    this.wishes = wishes;
    // Random alone starts much the same for seeds that are close.
    this.random = new Random(new SplittableRandom(seed).nextLong());
    this.phases = Phases.under(budget);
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
    for (long patience = FIRST_PATIENCE * empty.digits().length; ; patience += patience / 4) {
      long nodes = patience;
      Outcome<SudokuGrid> full = phases.solve(left -> fill(empty, nodes, left));
      if (!full.equals(Outcome.stopped(StopReason.CAP))) {
        return full;
      }
    }
  }

  /** Stops for {@code CAP} if it is the patience that runs out, and not the budget. */
  private Outcome<SudokuGrid> fill(SudokuGrid empty, long patience, Budget left) {
    boolean capped = patience < left.maxNodes().orElse(Long.MAX_VALUE);
    Outcome<SudokuGrid> full = SudokuCover.shuffledSearch(empty, random)
        .first(capped ? left.withMaxNodes(patience) : left);
    return capped && full.equals(Outcome.stopped(StopReason.NODES))
        ? Outcome.<SudokuGrid>stopped(StopReason.CAP).withWork(full.work())
        : full;
  }

  private SudokuGrid thinOut(SudokuGrid full) {
    List<List<Cell>> orbits = orbits();
    Collections.shuffle(orbits, random);
    if (wishes.minimal()) {
      return removeWhile(full, orbits, this::isUnique);
    }
    Grade ceiling = wishes.grade().filter(Grade.EASY::equals).orElse(Grade.MEDIUM);
    SudokuGrid puzzle =
        removeWhile(full, orbits, thinner -> gradeOf(thinner, ceiling).compareTo(ceiling) <= 0);
    if (wishes.grade().equals(Optional.of(Grade.HARD))) {
      return orbits.stream()
          .filter(orbit -> puzzle.get(orbit.get(0)) != 0)
          .map(orbit -> without(puzzle, orbit))
          .filter(this::isUnique)
          .findFirst()
          .orElse(puzzle);
    }
    return puzzle;
  }

  /** One pass will do: clues that cannot go now cannot go from a thinner grid either. */
  private static SudokuGrid removeWhile(
      SudokuGrid full, List<List<Cell>> orbits, Predicate<SudokuGrid> acceptable) {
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
  private List<List<Cell>> orbits() {
    SudokuLayout layout = wishes.layout();
    List<List<Cell>> orbits = new ArrayList<>();
    for (int index = 0; index < layout.cellCount(); index++) {
      List<Cell> orbit = new ArrayList<>();
      for (Cell cell = layout.cellAt(index);
          !orbit.contains(cell);
          cell = wishes.symmetry().image(cell, layout.size())) {
        orbit.add(cell);
      }
      if (Collections.min(orbit).equals(orbit.get(0))) {
        orbits.add(orbit);
      }
    }
    return orbits;
  }

  private boolean isUnique(SudokuGrid puzzle) {
    return Sudoku.isOne(phases.count(left -> Sudoku.count(puzzle, 2, left)));
  }

  private Grade gradeOf(SudokuGrid puzzle, Grade ceiling) {
    return phases.solve(left -> Grading.of(puzzle, ceiling, left)).orElseThrow();
  }
}
