package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Solves as a player does: it tries its techniques in order, and takes the first step that it
 * finds. Only if that step has a surcharge does it look on, for one that is rated lower. Immutable
 * and thread-safe.
 *
 * @param <T> what the caller names techniques by
 */
public record Ladder<T>(List<Rung<T>> rungs) {
  /** A technique, and the rating of its simplest use in tenths. */
  public record Rung<T>(T technique, int tenths, Finder finder) {}

  /** A finding, with its technique and its rating in tenths. */
  public record Step<T>(T technique, int tenths, Finding finding) {}

  /** Returns this ladder less the techniques that hold only for a single solution. */
  public Ladder<T> withoutUniqueness() {
    return new Ladder<>(
        rungs.stream().filter(rung -> !rung.finder().assumesUniqueness()).toList());
  }

  /** Returns this ladder less the techniques whose every use is rated above {@code tenths}. */
  public Ladder<T> upTo(int tenths) {
    return new Ladder<>(rungs.stream().filter(rung -> rung.tenths() <= tenths).toList());
  }

  /** Returns the next step, if any technique applies. */
  public Optional<Step<T>> next(Marks marks, Meter meter) {
    Step<T> best = null;
    for (Rung<T> rung : rungs) {
      if (best != null && (best.finding().surcharge() == 0 || best.tenths() <= rung.tenths())) {
        break;
      }
      best = easier(best, rung, rung.finder().find(marks, meter));
    }
    return Optional.ofNullable(best);
  }

  private @Nullable Step<T> easier(@Nullable Step<T> best, Rung<T> rung, @Nullable Finding found) {
    return found == null || (best != null && best.tenths() <= rung.tenths() + found.surcharge())
        ? best
        : new Step<>(rung.technique(), rung.tenths() + found.surcharge(), found);
  }

  /**
   * Applies steps to {@code marks} until the grid is full, none is found, or it has taken
   * {@code most}, and returns them. Each look for a step is a node.
   */
  public Outcome<List<Step<T>>> climb(Marks marks, int most, Budget budget) {
    return Meter.run(budget, meter -> {
      List<Step<T>> steps = new ArrayList<>();
      while (!marks.isFull() && steps.size() < most) {
        meter.tick();
        Optional<Step<T>> step = next(marks, meter);
        if (step.isEmpty()) {
          break;
        }
        marks.apply(step.get().finding());
        steps.add(step.get());
      }
      return Outcome.solved(steps);
    });
  }
}
