package dev.solvekit.backtracking.problems.sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A pattern in the {@link PencilMarks}. Sets of digits are masks, with bit {@code d} for digit
 * {@code d}.
 *
 * @param unit where to see it, or {@link #NO_UNIT}
 * @param premise the candidates whose absence makes the pattern
 * @param conclusion the candidates that it rules out, of which some may be gone already
 */
@SuppressWarnings("ArrayRecordComponent") // Findings are never compared.
record Finding(
    Technique technique, int digits, int[] cells, int unit, Block premise, Block conclusion) {
  static final int NO_UNIT = -1;

  /** Each of {@code digits} in each of {@code cells}. */
  record Block(int digits, int[] cells) {
    static final Block NONE = new Block(0, new int[0]);

    IntStream cellStream() {
      return Arrays.stream(cells);
    }
  }

  /** Returns the finding that {@code digit} goes in {@code cell}. */
  static Finding placing(Technique technique, int digit, int cell, int unit, Block premise) {
    return new Finding(technique, 1 << digit, new int[] {cell}, unit, premise, Block.NONE);
  }

  boolean placesDigit() {
    return conclusion.cells().length == 0;
  }

  /** Returns this finding for the player, who has the marks {@code before} it. */
  Hint.Deduction explain(PencilMarks before) {
    SudokuLayout layout = before.layout();
    List<Hint.Candidate> removed = conclusion
        .cellStream()
        .boxed()
        .flatMap(cell -> members(conclusion.digits() & before.candidates(cell))
            .mapToObj(digit -> new Hint.Candidate(layout.cellAt(cell), digit)))
        .toList();
    return new Hint.Deduction(
        technique,
        members(digits).boxed().toList(),
        Arrays.stream(cells).mapToObj(layout::cellAt).toList(),
        unit == NO_UNIT ? List.of() : layout.units().get(unit),
        removed);
  }

  private static IntStream members(int mask) {
    return IntStream.iterate(mask, rest -> rest != 0, rest -> rest & rest - 1)
        .map(Integer::numberOfTrailingZeros);
  }
}
