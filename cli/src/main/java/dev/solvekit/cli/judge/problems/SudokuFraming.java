package dev.solvekit.cli.judge.problems;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGenerator;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.cli.text.Token;
import dev.solvekit.core.IntGrid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;

/** Nine rows of nine digits, with 0 for a blank. */
final class SudokuFraming implements Framing {
  static final int SIZE = 9;

  private static final int CELLS = SIZE * SIZE;
  private static final String A_DIGIT = "a digit from 0 to 9";

  @Override
  public Answer answer(JudgeInput input, Request request) {
    List<Token> digits = readDigits(input);
    input.expectEnd();
    IntGrid givens = IntGrid.copyOf(
        SIZE, SIZE, digits.stream().mapToInt(SudokuFraming::valueOf).toArray());
    SudokuGrid puzzle = SudokuGrid.of(givens);
    Optional<SudokuGrid.Conflict> clash =
        puzzle.conflicts().stream().min(Comparator.comparing(SudokuGrid.Conflict::second));
    if (clash.isPresent()) {
      Token earlier = digits.get(givens.indexOf(clash.get().first()));
      throw digits
          .get(givens.indexOf(clash.get().second()))
          .error("this " + earlier.text() + " clashes with the one at line " + earlier.line()
              + ", column " + earlier.column()
              + "; expected each digit once in a row, column and box");
    }
    Optional<SudokuGrid> solution = Capped.solution(Sudoku.solve(puzzle, request.budget()));
    input.promise(solution.isPresent(), digits.get(0), "the grid must have a completion");
    return new SudokuAnswer(puzzle, solution, request.budget());
  }

  /** Returns a token for each cell. A row or the whole grid may be typed without spaces. */
  private static List<Token> readDigits(JudgeInput input) {
    List<Token> digits = new ArrayList<>();
    while (digits.size() < CELLS) {
      Token word = input.word(A_DIGIT);
      int length = word.text().length();
      boolean isWholeRows = length % SIZE == 0 && digits.size() % SIZE == 0;
      if (length > 1 && (!isWholeRows || digits.size() + length > CELLS)) {
        throw word.isNot(A_DIGIT);
      }
      input.promise(word.text().matches("[^.]"), word, "digits must be spaced, with 0 for a blank");
      for (int i = 0; i < length; i++) {
        digits.add(new Token(word.text().substring(i, i + 1), word.line(), word.column() + i));
        valueOf(digits.get(digits.size() - 1));
      }
      if (digits.size() % SIZE == 0) {
        input.endRow();
      }
    }
    return digits;
  }

  private static int valueOf(Token digit) {
    int value = digit.text().equals(".") ? 0 : "0123456789".indexOf(digit.text());
    if (value < 0) {
      throw digit.isNot(A_DIGIT);
    }
    return value;
  }

  @Override
  public String generate(Random random, OptionalInt size) {
    Quantity.between("the size", SIZE, SIZE).size(size, SIZE);
    SudokuGrid puzzle =
        SudokuGenerator.of(SudokuLayout.classic()).generate(random.nextLong()).orElseThrow();
    return puzzle.toIntGrid().format() + "\n";
  }
}
