package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.dp.DpTable;
import dev.solvekit.dp.problems.Downhill;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;

/** The number of descents, explained by the number from each cell and by one of them. */
record DownhillAnswer(IntGrid heights, BigInteger count, Budget budget) implements Answer {
  private static final Colour COLD = new Colour(0xFFF1C2);
  private static final Colour HOT = new Colour(0x8A2B06);
  private static final int MAX_DIGITS_DRAWN = 5;

  @Override
  public List<List<String>> cases() {
    return Answer.oneLine(count);
  }

  @Override
  public void explain(Output out) {
    DpTable<BigInteger> counts = counts();
    out.println("Paths from each cell to the goal; each is the sum over its lower neighbours:");
    out.print(Wording.table(heights.rows(), heights.columns(), " ", counts::get));
    List<Cell> path = path();
    out.println(
        path.isEmpty()
            ? "No descent from the start reaches the goal."
            : "The heights along one path: " + Wording.join(path, " > ", heights::get));
  }

  @Override
  public Picture picture() {
    DpTable<BigInteger> counts = counts();
    int mostBits = IntStream.range(0, heights.cellCount())
        .map(index -> counts.get(heights.cellAt(index)).bitLength())
        .max()
        .orElseThrow();
    BoardCanvas board = new BoardCanvas(
        heights.rows(), heights.columns(), 680, cell -> heat(counts.get(cell), mostBits));
    board.steps(path(), Colour.BLUE);
    for (int index = 0; board.fits(1) && index < heights.cellCount(); index++) {
      Cell cell = heights.cellAt(index);
      board.label(
          cell, rounded(counts.get(cell)), heat(counts.get(cell), mostBits).contrast());
    }
    return board
        .picture()
        .captioned("paths to the goal; darker is more")
        .captioned("from the start: " + rounded(count));
  }

  private DpTable<BigInteger> counts() {
    DpTable<BigInteger> counts = Downhill.on(heights).counts();
    counts.fill(budget).orElseThrow();
    return counts;
  }

  private List<Cell> path() {
    return Capped.solution(Downhill.on(heights).solve(budget))
        .map(Downhill.Descents::path)
        .orElse(List.of());
  }

  /** Counts grow exponentially, so the scale is that of their logarithms. */
  private static Colour heat(BigInteger paths, int mostBits) {
    return paths.signum() == 0
        ? Colour.PAPER
        : COLD.towards(HOT, (paths.bitLength() - 1.0) / Math.max(mostBits - 1, 4));
  }

  private static String rounded(BigInteger paths) {
    String digits = paths.toString();
    return digits.length() <= MAX_DIGITS_DRAWN
        ? digits
        : new BigDecimal(paths, new MathContext(2)).toString().replace("E+", "e");
  }
}
