package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.text.Token;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.dp.problems.Downhill;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;

/** {@code M N}, then the heights of M x N cells. */
final class DownhillFraming implements Framing {
  private static final Quantity ROWS = Quantity.atLeast("the number of rows", 1).judged(1, 500);
  private static final Quantity COLUMNS =
      Quantity.atLeast("the number of columns", 1).judged(1, 500);
  private static final Quantity HEIGHT =
      Quantity.atLeast("a height", Integer.MIN_VALUE).judged(1, 10_000);
  private static final BigInteger JUDGES_MAX_ANSWER = BigInteger.valueOf(1_000_000_000);

  /** A generated slope falls by this much a step, give or take {@link #ROUGHNESS}. */
  private static final int FALL = 9;

  private static final int ROUGHNESS = 8;

  @Override
  public Answer answer(JudgeInput input, Request request) {
    int rows = input.number(ROWS);
    Token header = input.last();
    int columns = input.number(COLUMNS);
    input.endRow();
    IntGrid heights = input.grid(rows, columns, HEIGHT);
    input.expectEnd();
    BigInteger count = Downhill.on(heights).count(request.budget()).orElseThrow();
    input.promise(isPromised(count), header, "the answer must be at most " + JUDGES_MAX_ANSWER);
    return new DownhillAnswer(heights, count, request.budget());
  }

  private static boolean isPromised(BigInteger count) {
    return count.compareTo(JUDGES_MAX_ANSWER) <= 0;
  }

  /**
   * Random heights have no path, and a plain slope has too many. So this takes a rough slope with
   * one sure path, and raises as few other cells to peaks as keep the judge's promise.
   */
  @Override
  public String generate(Random random, OptionalInt size) {
    int side = ROWS.size(size, 8);
    Set<Cell> path = staircase(side, random);
    IntGrid slope = IntGrid.generate(
        side,
        side,
        (row, column) -> FALL * (2 * side - row - column)
            + (path.contains(Cell.of(row, column))
                ? 0
                : random.nextInt(2 * ROUGHNESS + 1) - ROUGHNESS));
    List<Cell> spare = RandomChoices.shuffledCells(side, random).stream()
        .filter(cell -> !path.contains(cell))
        .toList();
    int fewest = 0;
    for (int enough = spare.size(); fewest < enough; ) {
      int middle = (fewest + enough) / 2;
      if (isPromised(Downhill.on(withPeaks(slope, spare.subList(0, middle))).count())) {
        enough = middle;
      } else {
        fewest = middle + 1;
      }
    }
    return side + " " + side + "\n" + withPeaks(slope, spare.subList(0, fewest)).format() + "\n";
  }

  private static Set<Cell> staircase(int side, Random random) {
    Cell cell = Cell.of(0, 0);
    Set<Cell> path = new HashSet<>(List.of(cell));
    for (int left = 2 * (side - 1); left > 0; left--) {
      cell = cell.plus(
          random.nextInt(left) < side - 1 - cell.row() ? Direction.DOWN : Direction.RIGHT);
      path.add(cell);
    }
    return path;
  }

  private static IntGrid withPeaks(IntGrid slope, List<Cell> peaks) {
    int[] heights = slope.toArray();
    peaks.forEach(peak -> heights[slope.indexOf(peak)] = slope.get(0) + FALL);
    return IntGrid.copyOf(slope.rows(), slope.columns(), heights);
  }
}
