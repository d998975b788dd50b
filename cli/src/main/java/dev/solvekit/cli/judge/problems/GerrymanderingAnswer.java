package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.problems.Division;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The least gap, explained by the districts and their totals. */
record GerrymanderingAnswer(IntGrid population, Optional<Division> best) implements Answer {
  private static final String TOO_SMALL = "A division needs a grid of at least 3 x 3.";

  @Override
  public List<List<String>> cases() {
    return Answer.oneLine(
        best.map(division -> Long.toString(division.gap())).orElse("no solution"));
  }

  @Override
  public void explain(Output out) {
    if (best.isEmpty()) {
      out.println(TOO_SMALL);
      return;
    }
    Division division = best.get();
    out.println("The best division has " + parameters(division) + ".");
    out.print(Wording.table(population.rows(), population.columns(), " ", division::districtOf));
    for (int index = 0; index < division.totals().size(); index++) {
      out.println("district " + (index + 1) + ": " + division.totals().get(index));
    }
    out.println(gap(division));
  }

  @Override
  public Picture picture() {
    return best.map(this::draw).orElse(Picture.ofText(TOO_SMALL));
  }

  private Picture draw(Division division) {
    int side = population.rows();
    BoardCanvas board =
        new BoardCanvas(side, side, 680, cell -> Colour.tint(division.districtOf(cell) - 1));
    if (board.fits(1)) {
      IntStream.range(0, population.cellCount())
          .mapToObj(population::cellAt)
          .forEach(cell -> drawCell(board, division, cell));
    } else {
      List<Cell> middles = middlesOfDistricts(division);
      for (int i = 0; i < middles.size(); i++) {
        board.disc(middles.get(i), Colour.PAPER, Integer.toString(i + 1));
      }
    }
    return board
        .picture()
        .above(legend(division))
        .captioned(parameters(division))
        .captioned(gap(division));
  }

  private void drawCell(BoardCanvas board, Division division, Cell cell) {
    board.label(cell, Integer.toString(population.get(cell)), Colour.INK);
    for (Direction side : List.of(Direction.RIGHT, Direction.DOWN)) {
      Cell next = cell.plus(side);
      if (population.contains(next) && division.districtOf(next) != division.districtOf(cell)) {
        board.edge(cell, side, 2.5);
      }
    }
  }

  private static List<Cell> middlesOfDistricts(Division division) {
    return division.districts().stream()
        .map(district ->
            Cell.of((int) district.cells().mapToInt(Cell::row).average().orElseThrow(), (int)
                district.cells().mapToInt(Cell::column).average().orElseThrow()))
        .toList();
  }

  private static Picture legend(Division division) {
    List<Long> totals = division.totals();
    return Picture.ofText("1 upper left: " + totals.get(0) + " · 2 upper right: " + totals.get(1))
        .captioned("3 lower left: " + totals.get(2) + " · 4 lower right: " + totals.get(3))
        .captioned("5 centre: " + totals.get(4));
  }

  private static String parameters(Division division) {
    return "x = " + (division.top().row() + 1) + ", y = " + (division.top().column() + 1)
        + ", d1 = " + division.leftLength() + ", d2 = " + division.rightLength();
  }

  private static String gap(Division division) {
    return "gap: " + Collections.max(division.totals()) + " - " + Collections.min(division.totals())
        + " = " + division.gap();
  }
}
