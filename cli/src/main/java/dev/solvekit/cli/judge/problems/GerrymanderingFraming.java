package dev.solvekit.cli.judge.problems;

import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.problems.Gerrymandering;
import java.util.OptionalInt;
import java.util.Random;

/** {@code N}, then the populations of N x N cells. */
final class GerrymanderingFraming implements Framing {
  private static final Quantity SIDE = Quantity.atLeast("the grid's size", 1).judged(5, 20);
  private static final Quantity POPULATION = Quantity.atLeast("a population", 0).judged(1, 100);

  @Override
  public Answer answer(JudgeInput input, Request request) {
    int side = input.number(SIDE);
    input.endRow();
    IntGrid population = input.grid(side, side, POPULATION);
    input.expectEnd();
    return new GerrymanderingAnswer(
        population, Capped.solution(Gerrymandering.solve(population, request.budget())));
  }

  @Override
  public String generate(Random random, OptionalInt size) {
    int side = SIDE.size(size, 8);
    return side + "\n"
        + IntGrid.generate(side, side, (row, column) -> POPULATION.draw(random)).format() + "\n";
  }
}
