package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.text.Token;
import dev.solvekit.cli.text.TokenReader;
import dev.solvekit.core.Grid;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.IntGrid;
import java.util.Arrays;

/** The tokens of a judge's input, checked against our limits and, if strict, the judge's. */
public final class JudgeInput {
  private static final int FIRST_CAPACITY = 1 << 12;

  private final TokenReader tokens;
  private final boolean isStrict;
  private Token last = new Token("", 1, 1);

  /** The line on which the current row began, or 0 between rows. */
  private long rowLine;

  /** The first line that was not one whole row, or 0. */
  private long firstOddLine;

  public JudgeInput(TokenReader tokens, boolean isStrict) {
    this.tokens = tokens;
    this.isStrict = isStrict;
  }

  /** Returns the token that was read last, for an error. */
  Token last() {
    return last;
  }

  Token word(String what) {
    if (!tokens.hasNext()) {
      throw tokens.errorAfterLast("expected " + what + ", found the end of the input" + hint());
    }
    last = tokens.next(what);
    rowLine = rowLine == 0 ? last.line() : rowLine;
    return last;
  }

  int number(Quantity quantity) {
    int value =
        (int) word(quantity.name()).toNumber(quantity.name(), quantity.min(), quantity.max());
    if (isStrict && (value < quantity.judgesMin() || value > quantity.judgesMax())) {
      throw outsideTheLimits(
          last,
          quantity.name() + " must be from " + quantity.judgesMin() + " to " + quantity.judgesMax()
              + ", not " + value);
    }
    return value;
  }

  /** Refuses a declared size that no grid can have, at the token that was read last. */
  int checkGridSize(int rows, int columns) {
    try {
      return Grid.checkSize(rows, columns);
    } catch (IllegalArgumentException tooLarge) {
      throw last.error(String.valueOf(tooLarge.getMessage()));
    }
  }

  /** Reads a grid. Memory follows the values that are there, not the size that is claimed. */
  IntGrid grid(int rows, int columns, Quantity cell) {
    int cells = checkGridSize(rows, columns);
    int[] values = new int[Math.min(cells, FIRST_CAPACITY)];
    for (int index = 0; index < cells; index++) {
      if (index == values.length) {
        values = Arrays.copyOf(values, (int) Math.min(cells, 2L * index));
      }
      values[index] = number(cell);
      if ((index + 1) % columns == 0) {
        endRow();
      }
    }
    return IntGrid.copyOf(rows, columns, values);
  }

  /**
   * Marks where the judge's layout ends a line. Any layout is read, but when the tokens do not come
   * out even, the first line that was not one whole row is where the user should look.
   */
  void endRow() {
    if (firstOddLine == 0 && (last.line() != rowLine || tokens.hasNextOnLine())) {
      firstOddLine = rowLine;
    }
    rowLine = 0;
  }

  void expectEnd() {
    if (tokens.hasNext()) {
      Token extra = tokens.next("more");
      throw extra.error("expected the end of the input, found " + extra.quoted() + hint());
    }
  }

  /** If strict, refuses input that breaks the judge's {@code rule}. */
  void promise(boolean isKept, Token where, String rule) {
    if (isStrict && !isKept) {
      throw outsideTheLimits(where, rule);
    }
  }

  private static InputFormatException outsideTheLimits(Token where, String rule) {
    return where.error("outside the judge's limits: " + rule);
  }

  private String hint() {
    return firstOddLine == 0
        ? ""
        : "; line " + firstOddLine + " may hold too few or too many values";
  }
}
