package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.simulation.Turn;
import dev.solvekit.simulation.problems.StackingGame;
import dev.solvekit.simulation.problems.StackingPosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The turn that ends a stacking game, explained by the piles after each turn. */
final class StackingGameAnswer implements Answer {
  /** How far an explanation plays on past the cap, since a game can take ages to repeat. */
  private static final long MAX_TURNS_TO_EXPLAIN = 100_000_000;

  private static final List<Colour> FLOORS = List.of(
      Colour.PAPER, Colour.RED.towards(Colour.PAPER, 0.65), Colour.BLUE.towards(Colour.PAPER, 0.2));
  private static final List<String> FLOOR_LETTERS = List.of("", "r", "b");

  private final StackingGame game;
  private final Request request;
  private final Optional<Turn<StackingPosition>> end;

  /** How the game ends if it is played on past the cap. */
  private final Outcome<Turn<StackingPosition>> fate;

  StackingGameAnswer(StackingGame game, Request request) {
    this.game = game;
    this.request = request;
    Outcome<Turn<StackingPosition>> capped =
        game.maxTurns(request.maxTurns()).solve(request.budget());
    this.end = Capped.solution(capped);
    this.fate = request.wantsDetail() && Capped.isPastCap(capped)
        ? game.maxTurns(MAX_TURNS_TO_EXPLAIN).solve(request.budget())
        : capped;
  }

  @Override
  public List<List<String>> cases() {
    return Answer.oneLine(end.map(Turn::number).orElse(-1L));
  }

  @Override
  public void explain(Output out) {
    out.println(verdict());
    if (end.isPresent()) {
      out.println("Each pile is listed from the bottom up, each piece with the way it faces.");
      game.trace().forEach(turn -> out.println(title(turn) + ": " + piles(turn.state())));
    }
  }

  @Override
  public Picture picture() {
    List<Turn<StackingPosition>> shown = new ArrayList<>(game.trace().limit(1).toList());
    fate.solution().ifPresent(shown::add);
    return Picture.panels(
            shown.size(), i -> draw(shown.get(i).state()).captioned(title(shown.get(i))))
        .captioned(verdict());
  }

  private String verdict() {
    String allowed = Wording.count(request.maxTurns(), "turn");
    return fate.fold(
        last -> end.isPresent()
            ? "The game ends during turn " + last.number() + "."
            : "The game needs " + Wording.count(last.number(), "turn") + ", more than the "
                + allowed + " allowed.",
        () -> "The game never ends: no pile ever reaches four pieces.",
        stopped -> "The game needs more than " + allowed + "; whether it ever ends is not known.");
  }

  private static String title(Turn<?> turn) {
    return turn.number() == 0 ? "start" : "turn " + turn.number();
  }

  private static String piles(StackingPosition position) {
    return Wording.join(
        List.copyOf(position.piles().entrySet()),
        "  ",
        pile -> Wording.fromOne(pile.getKey()) + " "
            + Wording.join(pile.getValue(), " ", piece -> name(piece, position)));
  }

  private static String name(int piece, StackingPosition position) {
    return (piece + 1)
        + switch (position.pieces().get(piece).direction()) {
          case UP -> "↑";
          case DOWN -> "↓";
          case LEFT -> "←";
          case RIGHT -> "→";
        };
  }

  private static Picture draw(StackingPosition position) {
    IntGrid colours = position.board();
    BoardCanvas board = new BoardCanvas(
        colours.rows(), colours.columns(), 480, cell -> FLOORS.get(colours.get(cell)));
    for (Cell cell : colours.where(colour -> colour != StackingGame.WHITE).cells()) {
      board.label(
          cell,
          FLOOR_LETTERS.get(colours.get(cell)),
          FLOORS.get(colours.get(cell)).contrast());
    }
    position
        .piles()
        .forEach((cell, pile) -> board.plate(
            cell,
            pile.size() == 1
                ? name(pile.get(0), position)
                : Wording.join(pile, ",", piece -> piece + 1)));
    return board.picture();
  }
}
