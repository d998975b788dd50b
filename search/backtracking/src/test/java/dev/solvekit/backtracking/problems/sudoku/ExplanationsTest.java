package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** What a player is shown for a step. {@link SoundnessTest} checks that the steps are right. */
final class ExplanationsTest {
  private static SudokuGrid puzzle(long seed) {
    return SudokuGenerator.of(SudokuLayout.classic()).generate(seed).orElseThrow();
  }

  @ParameterizedTest
  @CsvFileSource(resources = "first-steps.txt", delimiter = '|')
  void firstStepOfATechnique_keepsItsRatingPatternAndSentence(
      long seed, String name, double rating, int pattern, int units, int links, String sentence) {
    SolvingTechnique technique = SolvingTechnique.named(name);
    LogicStep step =
        SoundnessTest.singlesAnd(technique).rate(puzzle(seed)).orElseThrow().steps().stream()
            .filter(any -> any.technique().equals(technique))
            .findFirst()
            .orElseThrow();

    assertThat(step.toString()).isEqualTo(rating + " " + name + ": " + sentence);
    assertThat(step.pattern()).hasSize(pattern);
    assertThat(step.units()).hasSize(units);
    assertThat(step.links()).hasSize(links);
  }

  @ParameterizedTest
  @CsvSource({
    "1....2....3....., '4 has one place left in the diagonal from r1c1, so r4c4=4'",
    "...1..2..3......, '4 has one place left in the diagonal from r1c4, so r4c1=4'"
  })
  void sentence_namesADiagonalByItsTop(String clues, String sentence) {
    SudokuGrid grid = SudokuGrid.parse(clues).withLayout(SudokuLayout.ofSize(4).withDiagonals());
    assertThat(SudokuLogic.all()
            .nextStep(PencilMarks.of(grid))
            .orElseThrow()
            .orElseThrow()
            .sentence())
        .isEqualTo(sentence);
  }

  @Test
  void stepsRatingsAndMarks_areValues() {
    Rating rating = SudokuLogic.all().rate(puzzle(0)).orElseThrow();
    Rating again = SudokuLogic.all().rate(puzzle(0)).orElseThrow();
    PencilMarks empty = PencilMarks.of(SudokuGrid.empty(SudokuLayout.ofSize(4)));
    new EqualsTester()
        .addEqualityGroup(rating, again)
        .addEqualityGroup(SudokuLogic.all().rate(puzzle(1)).orElseThrow())
        .addEqualityGroup(rating.steps().get(0), again.steps().get(0))
        .addEqualityGroup(rating.steps().get(1))
        .addEqualityGroup(empty, empty.with(Cell.of(0, 0), List.of(1, 2, 3, 4)))
        .addEqualityGroup(empty.with(Cell.of(0, 0), List.of(1, 4)))
        .testEquals();
    assertThat(empty.toString()).endsWith(" with 64 candidates");
  }
}
