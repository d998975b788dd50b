package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

final class HintTest {
  private static final SudokuGrid SMALL = SudokuGrid.parse("1... ..2. .3.. ...4");
  private static final SudokuGrid EMPTY = SudokuGrid.empty(SMALL.layout());

  @Provide
  Arbitrary<SudokuLayout> layouts() {
    return Arbitraries.of(
        SudokuLayout.classic(),
        SudokuLayout.ofSize(6).withDiagonals(),
        SudokuLayout.ofSize(6).withRegion(List.of(Cell.of(0, 0), Cell.of(2, 3), Cell.of(5, 5))));
  }

  @Property(tries = 20)
  void hintsAndGrade_anyPuzzle_agreeWithTheTwin(
      @ForAll("layouts") SudokuLayout layout, @ForAll long seed) {
    SudokuGrid puzzle = SudokuGenerator.of(layout).generate(seed).orElseThrow();
    Grade grade = new PlainMarks(puzzle).grade();

    assertThat(Sudoku.grade(puzzle)).isEqualTo(Outcome.solved(grade));
    assertThat(playOut(puzzle).stream().map(Technique::grade).max(Grade::compareTo))
        .hasValue(grade);
  }

  @Example
  void hints_overSomeHardPuzzles_useEveryTechnique() {
    SudokuGenerator hard = SudokuGenerator.of(SudokuLayout.classic()).grade(Grade.HARD);
    Set<Technique> seen = EnumSet.noneOf(Technique.class);
    for (int seed = 0; seed < 40 && seen.size() < Technique.values().length; seed++) {
      seen.addAll(playOut(hard.generate(seed).orElseThrow()));
    }
    assertThat(seen).containsExactlyElementsIn(Technique.values());
  }

  /** Follows the hints to the end, checking each, and returns their techniques. */
  private static Set<Technique> playOut(SudokuGrid puzzle) {
    Set<Technique> used = EnumSet.noneOf(Technique.class);
    SudokuGrid grid = puzzle;
    while (Sudoku.hint(puzzle, grid).orElseThrow() instanceof Hint.Step step) {
      check(step, grid);
      used.add(step.technique());
      grid = grid.with(step.cell(), step.digit());
    }
    PlainSudoku.check(puzzle, grid);
    assertThat(Sudoku.hint(puzzle, grid).orElseThrow()).isEqualTo(new Hint.Complete());
    return used;
  }

  private static void check(Hint.Step step, SudokuGrid grid) {
    PlainMarks marks = new PlainMarks(grid);
    step.deductions().forEach(marks::replay);
    if (step.technique() == Technique.SEARCH) {
      do {
        assertThat(marks.placeSingle()).isFalse();
      } while (marks.eliminate());
    } else if (step.technique().grade() == Grade.MEDIUM) {
      assertThat(new PlainMarks(grid).placeSingle()).isFalse();
    }
    for (int skipped = 0; skipped < step.deductions().size() - 1; skipped++) {
      List<Hint.Deduction> fewer = new ArrayList<>(step.deductions());
      fewer.remove(skipped);
      assertThrows(AssertionError.class, () -> fewer.forEach(new PlainMarks(grid)::replay));
    }
  }

  @Property(tries = 30)
  void hint_wrongDigits_listsJustThose(@ForAll long seed) {
    SudokuGrid puzzle =
        SudokuGenerator.of(SudokuLayout.classic()).generate(seed).orElseThrow();
    SudokuGrid solution = Sudoku.solve(puzzle).orElseThrow();
    Random random = new Random(seed);
    SudokuGrid attempt = puzzle;
    List<Cell> wrong = new ArrayList<>();
    for (Cell cell : PlainSudoku.cells(9)) {
      int roll = wrong.isEmpty() ? 0 : random.nextInt(8);
      if (puzzle.get(cell) == 0 && roll < 4) {
        attempt = attempt.with(cell, roll == 0 ? solution.get(cell) % 9 + 1 : solution.get(cell));
        wrong.addAll(roll == 0 ? List.of(cell) : List.of());
      }
    }
    assertThat(Sudoku.hint(puzzle, attempt).orElseThrow()).isEqualTo(new Hint.Mistakes(wrong));
  }

  @Example
  void hint_severalSolutions_acceptsAnyOfThem() {
    assertThat(Sudoku.hint(EMPTY, SudokuGrid.parse("4321 .... .... ....")).orElseThrow())
        .isInstanceOf(Hint.Step.class);
    assertThat(Sudoku.hint(EMPTY, SudokuGrid.parse("43.4 2... .... ....")).orElseThrow())
        .isEqualTo(new Hint.Mistakes(List.of(Cell.of(0, 3))));
    Hint.Step guess =
        (Hint.Step) Sudoku.hint(EMPTY, SudokuGrid.parse(".... .... .... 12..")).orElseThrow();
    assertThat(guess.technique()).isEqualTo(Technique.SEARCH);
    assertThat(guess.cell()).isEqualTo(Cell.of(2, 0));
    assertThat(guess.deductions().get(0).unit()).isEmpty();
    assertThat(Sudoku.grade(EMPTY)).isEqualTo(Outcome.solved(Grade.HARD));
  }

  @Example
  void hint_firstStep_looksInTheBoxesFirst() {
    Hint.Step step = (Hint.Step) Sudoku.hint(SMALL, SMALL).orElseThrow();
    assertThat(step.toString()).isEqualTo("Step[HIDDEN_SINGLE [2] at [(0, 1)]]");
    assertThat(step.deductions().get(0).unit()).isEqualTo(SMALL.layout().units().get(8));
    Hint.Step next = (Hint.Step) Sudoku.hint(SMALL, SMALL.with(step.cell(), 2)).orElseThrow();
    new EqualsTester()
        .addEqualityGroup(step, Sudoku.hint(SMALL, SMALL).orElseThrow())
        .addEqualityGroup(next)
        .testEquals();
  }

  @Example
  void hintAndGrade_noSolutionOrNoBudget_saySo() {
    SudokuGrid clash = SMALL.with(Cell.of(0, 1), 1);
    assertThat(Sudoku.hint(clash, clash.with(Cell.of(3, 0), 2))).isEqualTo(Outcome.impossible());
    assertThat(Sudoku.grade(clash)).isEqualTo(Outcome.impossible());
    assertThat(Sudoku.hint(SMALL, clash, Budget.unlimited().withMaxNodes(2)))
        .isEqualTo(Outcome.stopped(StopReason.NODES));
  }

  @Example
  void hint_attemptAtAnotherPuzzle_isRefused() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> Sudoku.hint(SMALL, EMPTY)))
        .hasMessageThat()
        .isEqualTo("the attempt has lost the clue 1 at (0, 0)");
    SudokuGrid diagonal = SMALL.withLayout(SMALL.layout().withDiagonals());
    assertThat(assertThrows(IllegalArgumentException.class, () -> Sudoku.hint(SMALL, diagonal)))
        .hasMessageThat()
        .isEqualTo("the attempt's layout is not the puzzle's");
  }
}
