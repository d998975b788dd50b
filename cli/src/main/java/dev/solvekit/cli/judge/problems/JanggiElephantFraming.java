package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.problems.JanggiElephant;
import dev.solvekit.statespace.problems.JanggiElephant.Hop;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Predicate;

/** The elephant's row and column, then the king's, counted from 0. */
final class JanggiElephantFraming implements Framing {
  private static final int ROWS = 10;
  private static final int COLUMNS = 9;

  @Override
  public Answer answer(JudgeInput input, Request request) {
    Cell elephant = readPoint(input, "the elephant's");
    Cell king = readPoint(input, "the king's");
    if (king.equals(elephant)) {
      throw input.last().error("the king stands on the elephant's point; expected another");
    }
    input.promise(
        isInPalace(king), input.last(), "the king must be in columns 3-5 of rows 0-2 or 7-9");
    input.expectEnd();
    return new Hops(
        elephant,
        king,
        Capped.solution(JanggiElephant.standard().solve(elephant, king, request.budget())));
  }

  private static Cell readPoint(JudgeInput input, String whose) {
    int row = input.number(Quantity.between(whose + " row", 0, ROWS - 1));
    int column = input.number(Quantity.between(whose + " column", 0, COLUMNS - 1));
    input.endRow();
    return Cell.of(row, column);
  }

  private static boolean isInPalace(Cell point) {
    return point.column() >= 3 && point.column() <= 5 && (point.row() <= 2 || point.row() >= 7);
  }

  @Override
  public String generate(Random random, OptionalInt size) {
    if (size.isPresent()) {
      throw CommandFailure.usage("janggi-elephant has one board, so --size does not apply");
    }
    Cell king = draw(random, JanggiElephantFraming::isInPalace);
    Cell elephant = draw(random, point -> !point.equals(king));
    return elephant.row() + " " + elephant.column() + "\n" + king.row() + " " + king.column()
        + "\n";
  }

  private static Cell draw(Random random, Predicate<Cell> isAllowed) {
    return RandomChoices.shuffledCells(ROWS, random).stream()
        .filter(point -> point.column() < COLUMNS && isAllowed.test(point))
        .findFirst()
        .orElseThrow();
  }

  /** The fewest moves, explained by the points that each passes. */
  private record Hops(Cell elephant, Cell king, Optional<List<Hop>> route) implements Answer {
    @Override
    public List<List<String>> cases() {
      return Answer.oneLine(route.map(List::size).orElse(-1));
    }

    @Override
    public void explain(Output out) {
      out.println(verdict() + ".");
      List<Hop> hops = route.orElse(List.of());
      for (int i = 0; i < hops.size(); i++) {
        Hop hop = hops.get(i);
        out.println((i + 1) + ": " + hop.from() + " to " + hop.to() + ", passing " + hop.first()
            + " and " + hop.second());
      }
      List<Cell> landings = hops.stream().map(Hop::to).toList();
      out.print(Wording.table(ROWS, COLUMNS, " ", point -> symbolAt(point, landings)));
    }

    @Override
    public Picture picture() {
      BoardCanvas board = new BoardCanvas(
          ROWS, COLUMNS, 340, point -> isInPalace(point) ? Colour.tint(1) : Colour.PAPER);
      List<Hop> hops = route.orElse(List.of());
      hops.forEach(hop -> board.arrow(List.of(hop.from(), hop.first(), hop.to()), Colour.BLUE));
      for (int i = 0; i < hops.size() - 1; i++) {
        board.disc(hops.get(i).to(), Colour.PAPER, Integer.toString(i + 1));
      }
      board.disc(elephant, Colour.BLUE, "E");
      board.disc(king, Colour.RED, "K");
      return board.picture().captioned(verdict());
    }

    private String verdict() {
      return route
          .map(hops -> "The elephant takes the king in " + Wording.count(hops.size(), "move"))
          .orElse("The elephant never reaches the king");
    }

    private String symbolAt(Cell point, List<Cell> landings) {
      if (point.equals(elephant) || point.equals(king)) {
        return point.equals(king) ? "K" : "E";
      }
      return landings.contains(point) ? Integer.toString(landings.indexOf(point) + 1) : ".";
    }
  }
}
