package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.text.Token;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.problems.MarbleEscape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;

/** {@code N M}, then N rows of M symbols. */
final class MarbleEscapeFraming implements Framing {
  private static final Quantity ROWS = Quantity.atLeast("the number of rows", 1).judged(3, 10);
  private static final Quantity COLUMNS =
      Quantity.atLeast("the number of columns", 1).judged(3, 10);
  private static final Map<Character, String> ONE_OF_EACH =
      Map.of('O', "hole", 'R', "red marble", 'B', "blue marble");

  @Override
  public Answer answer(JudgeInput input, Request request) {
    int rows = input.number(ROWS);
    int columns = input.number(COLUMNS);
    input.checkGridSize(rows, columns);
    input.endRow();
    StringBuilder drawing = new StringBuilder();
    Map<Character, Token> seen = new HashMap<>();
    for (int row = 0; row < rows; row++) {
      Token line = input.word("a row of " + Wording.count(columns, "symbol"));
      checkRow(input, line, columns, row == 0 || row == rows - 1, seen);
      drawing.append(line.text()).append('\n');
      input.endRow();
    }
    input.expectEnd();
    for (char symbol : "RBO".toCharArray()) {
      if (!seen.containsKey(symbol)) {
        throw input
            .last()
            .errorAt(
                columns,
                "the board has no " + ONE_OF_EACH.get(symbol) + "; expected one '" + symbol + "'");
      }
    }
    return new MarbleEscapeAnswer(MarbleEscape.parse(drawing), request);
  }

  private static void checkRow(
      JudgeInput input, Token line, int columns, boolean isBorder, Map<Character, Token> seen) {
    String text = line.text();
    for (int column = 0; column < Math.min(columns, text.length()); column++) {
      char symbol = text.charAt(column);
      Token here = new Token(
          Character.toString(text.codePointAt(column)), line.line(), line.column() + column);
      if (ONE_OF_EACH.containsKey(symbol)) {
        Token first = seen.putIfAbsent(symbol, here);
        if (first != null) {
          throw here.error("a second " + ONE_OF_EACH.get(symbol)
              + "; expected only the one at line " + first.line() + ", column " + first.column());
        }
      } else if (symbol != '#' && symbol != '.') {
        throw here.isNot("'#', '.', 'O' (the letter), 'R' or 'B'");
      }
      boolean isInside = !isBorder && column > 0 && column < columns - 1;
      input.promise(isInside || symbol == '#', here, "the whole border must be '#'");
    }
    if (text.length() != columns) {
      throw line.errorAt(
          Math.min(columns, text.length()),
          "expected a row of " + Wording.count(columns, "symbol") + ", found " + text.length());
    }
  }

  @Override
  public String generate(Random random, OptionalInt size) {
    int rows = ROWS.size(size, 8);
    // Three rows leave one of floor, which needs five columns to hold the hole and both marbles.
    int columns = rows == 3 ? 5 : rows;
    MarbleEscape level = RandomChoices.best(
        25,
        () -> draw(rows, columns, random),
        drawn -> drawn
            .maxMoves(Request.JUDGES_MAX_MOVES)
            .solve()
            .solution()
            .map(List::size)
            .orElse(0));
    return rows + " " + columns + "\n" + level.format() + "\n";
  }

  private static MarbleEscape draw(int rows, int columns, Random random) {
    List<Cell> inside = RandomChoices.shuffledCells(columns, random).stream()
        .filter(cell -> cell.row() > 0 && cell.row() < rows - 1)
        .filter(cell -> cell.column() > 0 && cell.column() < columns - 1)
        .toList();
    List<Cell> floor = inside.subList(0, Math.max(3, inside.size() * 3 / 4));
    BitGrid walls =
        BitGrid.generate(rows, columns, (row, column) -> !floor.contains(Cell.of(row, column)));
    return MarbleEscape.of(walls, floor.get(0), floor.get(1), floor.get(2));
  }
}
