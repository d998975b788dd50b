package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.problems.sudoku.Finding.Block;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;

/** Spots the {@link Technique}s in the marks of a grid whose digits do not clash. */
final class Patterns {
  private final PencilMarks marks;
  private final UnitIndex units;
  private final int size;

  Patterns(PencilMarks marks) {
    this.marks = marks;
    this.units = marks.layout().index();
    this.size = marks.layout().size();
  }

  /** Returns the simplest finding that makes progress, unless only search would. */
  Optional<Finding> simplest() {
    return single().or(this::elimination);
  }

  /** Applies every technique until none makes progress. */
  void applyAll() {
    for (var next = simplest(); next.isPresent(); next = simplest()) {
      marks.apply(next.get());
    }
  }

  /** Applies singles until there are none. */
  void applySingles() {
    for (var next = single(); next.isPresent(); next = single()) {
      marks.apply(next.get());
    }
  }

  private Optional<Finding> single() {
    return inAnyUnit(this::hiddenSingle).or(this::nakedSingle);
  }

  Optional<Finding> elimination() {
    return inAnyUnit(this::lockedCandidates)
        .or(() -> inAnyUnit(this::nakedPair))
        .or(() -> inAnyUnit(this::hiddenPair));
  }

  /** Starts with the boxes, which follow the rows and columns, as a player sees those first. */
  private Optional<Finding> inAnyUnit(IntFunction<Optional<Finding>> technique) {
    Optional<Finding> found = Optional.empty();
    for (int i = 0; i < units.unitCount() && found.isEmpty(); i++) {
      found = technique.apply((2 * size + i) % units.unitCount());
    }
    return found;
  }

  private Optional<Finding> hiddenSingle(int unit) {
    int once = 0;
    int twice = 0;
    for (int cell : units.cellsOf(unit)) {
      twice |= once & marks.candidates(cell);
      once |= marks.candidates(cell);
    }
    if (once == twice || !units.hasEveryDigit(unit)) {
      return Optional.empty();
    }
    int digit = Integer.numberOfTrailingZeros(once & ~twice);
    int place = marks.places(unit, 1 << digit);
    Block premise = new Block(1 << digit, marks.cellsAt(unit, ~place));
    return Optional.of(Finding.placing(
        Technique.HIDDEN_SINGLE, digit, marks.cellsAt(unit, place)[0], unit, premise));
  }

  private Optional<Finding> nakedSingle() {
    for (int cell = 0; cell < size * size; cell++) {
      int digits = marks.candidates(cell);
      if (Integer.bitCount(digits) == 1) {
        int digit = Integer.numberOfTrailingZeros(digits);
        Block premise = new Block(~digits, new int[] {cell});
        return Optional.of(
            Finding.placing(Technique.NAKED_SINGLE, digit, cell, Finding.NO_UNIT, premise));
      }
    }
    return Optional.empty();
  }

  private Optional<Finding> lockedCandidates(int unit) {
    for (int digit = 1; digit <= size && units.hasEveryDigit(unit); digit++) {
      int places = marks.places(unit, 1 << digit);
      if (places == 0) {
        continue;
      }
      int[] cells = marks.cellsAt(unit, places);
      for (int other : units.unitsOf(cells[0])) {
        int shared = other == unit ? 0 : placesOfAll(cells, other);
        if (shared != 0 && marks.places(other, 1 << digit) != shared) {
          return Optional.of(new Finding(
              Technique.LOCKED_CANDIDATES,
              1 << digit,
              cells,
              unit,
              new Block(1 << digit, marks.cellsAt(unit, ~places)),
              new Block(1 << digit, marks.cellsAt(other, ~shared))));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the places of {@code cells} in {@code unit}, or none if any lies outside it. */
  private int placesOfAll(int[] cells, int unit) {
    int places = 0;
    for (int cell : cells) {
      int place = Arrays.binarySearch(units.cellsOf(unit), cell);
      if (place < 0) {
        return 0;
      }
      places |= 1 << place;
    }
    return places;
  }

  private Optional<Finding> nakedPair(int unit) {
    int[] cells = units.cellsOf(unit);
    for (int first = 0; first < cells.length; first++) {
      int digits = marks.candidates(cells[first]);
      for (int second = first + 1;
          second < cells.length && Integer.bitCount(digits) == 2;
          second++) {
        int places = 1 << first | 1 << second;
        if (marks.candidates(cells[second]) == digits && marks.places(unit, digits) != places) {
          int[] pair = marks.cellsAt(unit, places);
          Block rest = new Block(digits, marks.cellsAt(unit, ~places));
          return Optional.of(new Finding(
              Technique.NAKED_PAIR, digits, pair, unit, new Block(~digits, pair), rest));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Finding> hiddenPair(int unit) {
    for (int first = 1; first <= size && units.hasEveryDigit(unit); first++) {
      int places = marks.places(unit, 1 << first);
      for (int second = first + 1; second <= size && Integer.bitCount(places) == 2; second++) {
        int digits = 1 << first | 1 << second;
        if (marks.places(unit, 1 << second) == places
            && (marks.places(unit, ~digits) & places) != 0) {
          int[] pair = marks.cellsAt(unit, places);
          Block rest = new Block(digits, marks.cellsAt(unit, ~places));
          return Optional.of(new Finding(
              Technique.HIDDEN_PAIR, digits, pair, unit, rest, new Block(~digits, pair)));
        }
      }
    }
    return Optional.empty();
  }
}
