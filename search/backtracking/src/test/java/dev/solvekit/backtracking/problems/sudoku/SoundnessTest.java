package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.solvekit.backtracking.problems.sudoku.SolvingTechnique.HIDDEN_SINGLE_IN_BOX;
import static dev.solvekit.backtracking.problems.sudoku.SolvingTechnique.HIDDEN_SINGLE_IN_LINE;
import static dev.solvekit.backtracking.problems.sudoku.SolvingTechnique.NAKED_SINGLE;

import dev.solvekit.backtracking.problems.sudoku.Hint.Candidate;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** No step removes a digit of a solution, or places any other. */
final class SoundnessTest {
  @Provide
  Arbitrary<SudokuLayout> layouts() {
    return Arbitraries.of(
        SudokuLayout.ofSize(1),
        SudokuLayout.ofSize(6),
        SudokuLayout.ofSize(7),
        SudokuLayout.ofSize(8),
        SudokuLayout.ofSize(6).withDiagonals(),
        SudokuLayout.ofSize(6).withRegion(List.of(Cell.of(0, 0), Cell.of(2, 3), Cell.of(5, 5))),
        SudokuLayout.jigsaw(CharGrid.parse("aaabb\naacbb\ndcccb\nddcee\nddeee")),
        SudokuLayout.classic(),
        SudokuLayout.classic().withDiagonals());
  }

  /** Beside singles alone, a technique meets the patterns that easier ones would have cleared. */
  static SudokuLogic singlesAnd(SolvingTechnique technique) {
    return SudokuLogic.of(
        List.of(HIDDEN_SINGLE_IN_BOX, HIDDEN_SINGLE_IN_LINE, NAKED_SINGLE, technique));
  }

  @Test
  void everyTechnique_firesOnGeneratedPuzzlesAndIsRight() {
    Set<SolvingTechnique> unseen = new HashSet<>(SolvingTechnique.values());
    SudokuGenerator generator = SudokuGenerator.of(SudokuLayout.classic());
    for (long seed = 0; seed < 2000 && !unseen.isEmpty(); seed++) {
      SudokuGrid puzzle = generator.generate(seed).orElseThrow();
      for (SolvingTechnique technique : List.copyOf(unseen)) {
        check(singlesAnd(technique), puzzle).forEach(step -> unseen.remove(step.technique()));
      }
    }
    assertThat(unseen).isEmpty();
  }

  @Test
  void allTechniques_finishGeneratedPuzzles() {
    SudokuGenerator generator = SudokuGenerator.of(SudokuLayout.classic()).grade(Grade.HARD);
    LongStream.range(0, 25).forEach(seed -> {
      SudokuGrid puzzle = generator.generate(seed).orElseThrow();
      List<LogicStep> steps = check(SudokuLogic.all(), puzzle);
      assertThat(steps.stream().filter(step -> step.placed().isPresent()))
          .hasSize(81 - puzzle.filledCount());
    });
  }

  @Property(tries = 15)
  void eachTechnique_onAnyLayout_isRight(
      @ForAll("layouts") SudokuLayout layout, @ForAll long seed) {
    SudokuGrid puzzle = SudokuGenerator.of(layout).generate(seed).orElseThrow();
    check(SudokuLogic.all(), puzzle);
    SolvingTechnique.values().forEach(technique -> check(singlesAnd(technique), puzzle));
  }

  @Property(tries = 20)
  void severalSolutions_areAllKeptWithoutUniqueness(
      @ForAll long seed, @ForAll @IntRange(min = 0, max = 16) int clue) {
    SudokuGrid proper =
        SudokuGenerator.of(SudokuLayout.classic()).generate(seed).orElseThrow();
    SudokuGrid puzzle =
        proper.with(proper.toIntGrid().where(digit -> digit != 0).cells().get(clue), 0);
    for (LogicStep step : check(SudokuLogic.all(), puzzle)) {
      assertThat(step.technique().assumesUniqueness()).isFalse();
    }
    assertThat(SudokuLogic.all().rate(puzzle).orElseThrow().isComplete()).isFalse();
  }

  /** Replays the steps against up to 50 solutions, and returns them. */
  private static List<LogicStep> check(SudokuLogic logic, SudokuGrid puzzle) {
    List<SudokuGrid> solutions = Sudoku.search(puzzle).solutions().limit(50).toList();
    List<LogicStep> steps = logic.rate(puzzle).orElseThrow().steps();
    PencilMarks marks = PencilMarks.of(puzzle);
    for (LogicStep step : steps) {
      PencilMarks before = marks;
      boolean isRight = step.placed().isPresent() == step.removed().isEmpty()
          && !step.pattern().isEmpty()
          && step.pattern().stream().allMatch(mark -> has(before, mark))
          && step.removed().stream().allMatch(mark -> has(before, mark))
          && step.links().stream().allMatch(link -> isLinked(puzzle.layout(), link))
          && step.sentence().contains(", so ");
      for (SudokuGrid solution : solutions) {
        isRight &= step.placed().stream().allMatch(mark -> isIn(solution, mark))
            && step.removed().stream().noneMatch(mark -> isIn(solution, mark));
      }
      if (!isRight) {
        assertWithMessage("%s in %s", step, puzzle).fail();
      }
      marks = marks.after(step);
    }
    return steps;
  }

  private static boolean has(PencilMarks marks, Candidate mark) {
    return marks.candidates(mark.cell()).contains(mark.digit());
  }

  private static boolean isIn(SudokuGrid solution, Candidate mark) {
    return solution.get(mark.cell()) == mark.digit();
  }

  private static boolean isLinked(SudokuLayout layout, LogicStep.Link link) {
    return link.from().digit() == link.to().digit()
        ? PlainSudoku.peersOf(layout, link.from().cell()).contains(link.to().cell())
        : link.from().cell().equals(link.to().cell());
  }
}
