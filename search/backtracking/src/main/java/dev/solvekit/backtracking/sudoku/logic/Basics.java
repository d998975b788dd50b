package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.backtracking.sudoku.logic.Ladder.Rung;
import dev.solvekit.backtracking.sudoku.logic.Ladder.Step;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Singles, locked candidates and pairs: the techniques that define the three grades and hints. */
public final class Basics {
  /** The techniques, in the order that they are tried. */
  public enum Kind {
    HIDDEN_SINGLE,
    NAKED_SINGLE,
    LOCKED_CANDIDATES,
    NAKED_PAIR,
    HIDDEN_PAIR
  }

  /** What it takes to fill a grid, easiest first. */
  public enum Need {
    SINGLES,
    ELIMINATIONS,
    SEARCH
  }

  private static final Ladder<Kind> SINGLES = new Ladder<>(List.of(
      new Rung<>(Kind.HIDDEN_SINGLE, 0, HiddenSingle.IN_BOX),
      new Rung<>(Kind.HIDDEN_SINGLE, 0, HiddenSingle.IN_LINE),
      new Rung<>(Kind.NAKED_SINGLE, 0, new NakedSingle())));

  private static final Ladder<Kind> ELIMINATIONS = new Ladder<>(List.of(
      new Rung<>(Kind.LOCKED_CANDIDATES, 0, new LockedCandidates(false, false)),
      new Rung<>(Kind.LOCKED_CANDIDATES, 0, new LockedCandidates(true, false)),
      new Rung<>(Kind.NAKED_PAIR, 0, new NakedSubset(2)),
      new Rung<>(Kind.HIDDEN_PAIR, 0, new HiddenSubset(2, false))));

  private Basics() {}

  /**
   * Applies the techniques to {@code marks} until it is plain what the grid needs, or that it needs
   * more than {@code ceiling}. A node is the start or one elimination, with the singles that
   * follow.
   */
  public static Outcome<Need> apply(Marks marks, Need ceiling, Budget budget) {
    return Meter.run(budget, meter -> {
      meter.tick();
      applySingles(marks, meter);
      Need need = Need.SINGLES;
      while (!marks.isFull() && need != Need.SEARCH && need.compareTo(ceiling) <= 0) {
        meter.tick();
        need = applyNext(ELIMINATIONS, marks, meter) ? Need.ELIMINATIONS : Need.SEARCH;
        applySingles(marks, meter);
      }
      return Outcome.solved(need);
    });
  }

  /** Applies the techniques until none applies. That takes milliseconds on the largest grid. */
  public static void applyAll(Marks marks) {
    Meter meter = Meter.start(Budget.unlimited());
    do {
      applySingles(marks, meter);
    } while (applyNext(ELIMINATIONS, marks, meter));
  }

  private static void applySingles(Marks marks, Meter meter) {
    boolean found = true;
    while (found) {
      found = applyNext(SINGLES, marks, meter);
    }
  }

  private static boolean applyNext(Ladder<Kind> ladder, Marks marks, Meter meter) {
    Optional<Step<Kind>> step = ladder.next(marks, meter);
    step.ifPresent(found -> marks.apply(found.finding()));
    return step.isPresent();
  }

  /**
   * Applies eliminations to {@code marks} until there is a single. Returns it after the
   * eliminations that it rests on, or nothing if none turns up. This spends no nodes.
   */
  public static Outcome<List<Step<Kind>>> nextSingle(Marks marks, Budget budget) {
    return Meter.run(budget, meter -> {
      List<Step<Kind>> steps = new ArrayList<>();
      while (true) {
        meter.check();
        Optional<Step<Kind>> next =
            SINGLES.next(marks, meter).or(() -> ELIMINATIONS.next(marks, meter));
        if (next.isEmpty()) {
          return Outcome.solved(List.of());
        }
        steps.add(next.get());
        if (next.get().finding().placed() != Candidates.NONE) {
          return Outcome.solved(onlyNeeded(steps, marks.units()));
        }
        marks.apply(next.get().finding());
      }
    });
  }

  /** Goes back from the last step, and keeps each that removes what a kept one needs gone. */
  private static List<Step<Kind>> onlyNeeded(List<Step<Kind>> steps, Units units) {
    int[] neededGone = new int[units.cellCount()];
    List<Step<Kind>> needed = new ArrayList<>();
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step<Kind> step = steps.get(i);
      if (needed.isEmpty()
          || Arrays.stream(step.finding().removed())
              .anyMatch(
                  gone -> (neededGone[Candidates.cell(gone)] & 1 << Candidates.digit(gone)) != 0)) {
        needed.add(step);
        addPremise(step, units, neededGone);
      }
    }
    Collections.reverse(needed);
    return needed;
  }

  /**
   * A naked pattern needs its cells free of other digits; the rest, their digits of other cells.
   */
  private static void addPremise(Step<Kind> step, Units units, int[] neededGone) {
    int[] cells = Candidates.cells(step.finding().pattern());
    int digits = Candidates.digits(step.finding().pattern());
    if (step.technique() == Kind.NAKED_SINGLE || step.technique() == Kind.NAKED_PAIR) {
      Arrays.stream(cells).forEach(cell -> neededGone[cell] |= ~digits);
    } else {
      Arrays.stream(units.cellsOf(step.finding().units()[0]))
          .filter(cell -> Arrays.binarySearch(cells, cell) < 0)
          .forEach(cell -> neededGone[cell] |= digits);
    }
  }
}
