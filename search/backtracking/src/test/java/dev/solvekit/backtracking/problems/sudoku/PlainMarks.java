package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.solvekit.core.Cell;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The slow, obvious twin of grading, and a checker of hints: pencil marks as sets. */
final class PlainMarks {
  private final SudokuLayout layout;
  private final SetMultimap<Cell, Integer> marks = HashMultimap.create();

  PlainMarks(SudokuGrid grid) {
    layout = grid.layout();
    for (Cell cell : PlainSudoku.cells(grid.size())) {
      for (int digit = 1; digit <= grid.size() && grid.get(cell) == 0; digit++) {
        marks.put(cell, digit);
      }
      PlainSudoku.peersOf(layout, cell).forEach(peer -> marks.remove(cell, grid.get(peer)));
    }
  }

  Grade grade() {
    Grade grade = Grade.EASY;
    while (!marks.isEmpty()) {
      if (!placeSingle()) {
        if (!eliminate()) {
          return Grade.HARD;
        }
        grade = Grade.MEDIUM;
      }
    }
    return grade;
  }

  boolean placeSingle() {
    for (List<Cell> unit : layout.units()) {
      for (Cell cell : unit) {
        for (int digit : List.copyOf(marks.get(cell))) {
          if (marks.get(cell).size() == 1
              || (isWhole(unit) && places(unit, digit).size() == 1)) {
            marks.removeAll(cell);
            PlainSudoku.peersOf(layout, cell).forEach(peer -> marks.remove(peer, digit));
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Applies locked candidates and pairs wherever they are, and returns whether any did good. */
  boolean eliminate() {
    int before = marks.size();
    for (List<Cell> unit : layout.units()) {
      Set<Integer> digits = digitsIn(unit);
      for (int digit : isWhole(unit) ? digits : Set.<Integer>of()) {
        Set<Cell> places = places(unit, digit);
        layout.units().stream()
            .filter(other -> other.containsAll(places))
            .forEach(other -> removeOutside(other, places, Set.of(digit)));
      }
      for (Set<Integer> pair :
          digits.size() < 2 ? Set.<Set<Integer>>of() : Sets.combinations(digits, 2)) {
        List<Cell> naked =
            unit.stream().filter(cell -> marks.get(cell).equals(pair)).toList();
        if (naked.size() == 2) {
          removeOutside(unit, naked, pair);
        }
        List<Set<Cell>> places = pair.stream().map(digit -> places(unit, digit)).toList();
        if (isWhole(unit) && places.get(0).size() == 2 && places.get(0).equals(places.get(1))) {
          places.get(0).forEach(cell -> marks.get(cell).retainAll(pair));
        }
      }
    }
    return marks.size() < before;
  }

  /** Checks that the marks show the pattern and that it justifies each removal, and makes those. */
  void replay(Hint.Deduction step) {
    Set<Integer> digits = Set.copyOf(step.digits());
    assertThat(step.cells()).isInStrictOrder();
    switch (step.technique()) {
      case NAKED_SINGLE, NAKED_PAIR ->
        step.cells().forEach(cell -> assertThat(marks.get(cell)).isEqualTo(digits));
      case HIDDEN_SINGLE, HIDDEN_PAIR, LOCKED_CANDIDATES -> {
        assertThat(isWhole(step.unit())).isTrue();
        digits.forEach(digit ->
            assertThat(places(step.unit(), digit)).containsExactlyElementsIn(step.cells()));
      }
      case SEARCH -> assertThat(marks.get(step.cells().get(0))).containsAtLeastElementsIn(digits);
    }
    if (step.technique() != Technique.LOCKED_CANDIDATES) {
      assertThat(step.cells()).hasSize(digits.size());
    }
    for (Hint.Candidate gone : step.removed()) {
      boolean inside = step.technique() == Technique.HIDDEN_PAIR;
      assertThat(step.cells().contains(gone.cell())).isEqualTo(inside);
      assertThat(digits.contains(gone.digit())).isEqualTo(!inside);
      assertThat(inside || PlainSudoku.peersOf(layout, gone.cell()).containsAll(step.cells()))
          .isTrue();
      assertThat(marks.remove(gone.cell(), gone.digit())).isTrue();
    }
  }

  private boolean isWhole(List<Cell> unit) {
    return unit.size() == layout.size();
  }

  private Set<Integer> digitsIn(List<Cell> unit) {
    Set<Integer> digits = new HashSet<>();
    unit.forEach(cell -> digits.addAll(marks.get(cell)));
    return Collections.unmodifiableSet(digits);
  }

  private Set<Cell> places(List<Cell> unit, int digit) {
    return unit.stream()
        .filter(cell -> marks.containsEntry(cell, digit))
        .collect(Collectors.toSet());
  }

  private void removeOutside(List<Cell> unit, Collection<Cell> kept, Set<Integer> digits) {
    unit.stream()
        .filter(cell -> !kept.contains(cell))
        .forEach(cell -> marks.get(cell).removeAll(digits));
  }
}
