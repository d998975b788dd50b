package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.backtracking.problems.sudoku.Hint.Candidate;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import dev.solvekit.testing.OutsideData;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class SudokuLogicTest {
  private static final SudokuGrid EMPTY = SudokuGrid.empty(SudokuLayout.classic());
  private static final SudokuGenerator CLASSIC = SudokuGenerator.of(SudokuLayout.classic());

  private static Candidate at(int row, int column, int digit) {
    return new Candidate(Cell.of(row, column), digit);
  }

  @Test
  void nextStep_onAPlayersMarks_givesPatternRemovalsAndSentence() {
    PencilMarks marks = PencilMarks.of(EMPTY)
        .with(Cell.of(0, 0), List.of(1, 2))
        .with(Cell.of(0, 4), List.of(1, 3))
        .with(Cell.of(4, 0), List.of(2, 3));
    LogicStep step = SudokuLogic.all().nextStep(marks).orElseThrow().orElseThrow();

    assertThat(step.technique()).isSameInstanceAs(SolvingTechnique.XY_WING);
    assertThat(step.pattern())
        .containsExactly(
            at(0, 0, 1), at(0, 0, 2), at(0, 4, 1), at(0, 4, 3), at(4, 0, 2), at(4, 0, 3));
    assertThat(step.removed()).containsExactly(at(4, 4, 3));
    assertThat(step.placed()).isEmpty();
    assertThat(step.rating()).isEqualTo(4.2);
    assertThat(step.sentence("abcdefghi")).endsWith(", so c leaves r5c5");
    assertThat(marks.after(step).candidates(Cell.of(4, 4))).doesNotContain(3);
    assertThat(SudokuLogic.of(List.of(SolvingTechnique.X_WING)).nextStep(marks))
        .isEqualTo(Outcome.solved(Optional.empty()));
  }

  @Test
  void nextStep_marksThatLackTheSolution_isImpossible() {
    SudokuGrid puzzle = SudokuGrid.parse("1... ..2. .3.. ...4");
    PencilMarks marks = PencilMarks.of(puzzle).with(Cell.of(0, 1), List.of(1, 4));
    assertThat(marks.candidates(Cell.of(0, 1))).containsExactly(4);
    assertThat(SudokuLogic.all().nextStep(marks)).isEqualTo(Outcome.impossible());
    assertThat(SudokuLogic.all().rate(puzzle.with(Cell.of(0, 1), 1)))
        .isEqualTo(Outcome.impossible());
  }

  @Test
  void nextStep_rectangleInAnOpenGrid_isNotTakenForDeadly() {
    PencilMarks marks = PencilMarks.of(EMPTY)
        .with(Cell.of(0, 0), List.of(1, 2))
        .with(Cell.of(1, 0), List.of(1, 2))
        .with(Cell.of(0, 4), List.of(1, 2));
    assertThat(SudokuLogic.of(List.of(SolvingTechnique.UNIQUE_RECTANGLE)).nextStep(marks))
        .isEqualTo(Outcome.solved(Optional.empty()));
  }

  @Test
  void pencilMarks_refuseWhatCannotBeNoted() {
    PencilMarks marks = PencilMarks.of(EMPTY.with(Cell.of(0, 0), 1));
    assertThrows(IllegalArgumentException.class, () -> marks.with(Cell.of(0, 0), List.of(2)));
    assertThrows(IllegalArgumentException.class, () -> marks.with(Cell.of(0, 1), List.of(10)));
    LogicStep small = SudokuLogic.all()
        .nextStep(PencilMarks.of(SudokuGrid.parse("1... ..2. .3.. ...4")))
        .orElseThrow()
        .orElseThrow();
    assertThrows(IllegalArgumentException.class, () -> marks.after(small));
  }

  @Test
  void rate_fullAndEmptyGrids_haveNoSteps() {
    SudokuGrid full = Sudoku.solve(EMPTY).orElseThrow();
    assertThat(SudokuLogic.all().rate(full).orElseThrow().toString()).isEqualTo("0.0 solved");
    assertThat(SudokuLogic.all().rate(full.with(Cell.of(3, 3), 0)).orElseThrow().toString())
        .isEqualTo("1.0 full house");
    assertThat(SudokuLogic.all().rate(EMPTY).orElseThrow().toString()).isEqualTo("0.0+ search");
  }

  @Test
  void rate_publicPuzzles_agreesWithTheirRatings() {
    List<String> lines = OutsideData.sample(OutsideData.lines("sudoku/rated.txt"), 120);
    int easy = 0;
    int same = 0;
    double error = 0;
    for (String line : lines) {
      double theirs = Double.parseDouble(line.substring(82));
      Rating ours =
          SudokuLogic.all().rate(SudokuGrid.parse(line.substring(0, 81))).orElseThrow();
      assertThat(ours.isComplete()).isTrue();
      easy += theirs <= 4.4 ? 1 : 0;
      same += theirs <= 4.4 && ours.value() == theirs ? 1 : 0;
      error += Math.abs(ours.value() - theirs);
    }
    assertThat(100 * same / easy).isAtLeast(95);
    assertThat(error / lines.size()).isLessThan(0.1);
  }

  @Test
  void generate_toARatingOrATechnique_meetsIt() {
    for (long seed = 0; seed < 2; seed++) {
      SudokuGrid rated = CLASSIC.rating(4.3, 4.3).generate(seed).orElseThrow();
      assertThat(SudokuLogic.all().rate(rated).orElseThrow().value()).isEqualTo(4.3);
      assertThat(PlainSudoku.solutions(rated, 2)).hasSize(1);
      SudokuGrid winged =
          CLASSIC.needing(SolvingTechnique.XY_WING).generate(seed).orElseThrow();
      assertThat(SudokuLogic.all().rate(winged).orElseThrow().toString()).isEqualTo("4.2 XY-wing");
    }
    assertThrows(IllegalArgumentException.class, () -> CLASSIC.rating(4.21, 4.29));
    assertThrows(IllegalArgumentException.class, () -> CLASSIC.rating(Double.NaN, 5));
  }
}
