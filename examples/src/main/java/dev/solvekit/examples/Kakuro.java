package dev.solvekit.examples;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.ChoiceTree;
import dev.solvekit.backtracking.ExactCover;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Solves a Kakuro, which solvekit does not ship, as exact cover with colours. */
public final class Kakuro {
  /** Cells in a line, whose digits must differ and add up to {@code sum}. */
  record Run(int sum, List<Cell> cells) {
    static Run of(int sum, Cell start, Direction direction, int length) {
      return new Run(
          sum, Stream.iterate(start, cell -> cell.plus(direction)).limit(length).toList());
    }
  }

  /** Digits for the first cells of a run, or for all of them. */
  record Filling(Run run, List<Integer> digits) {
    int missing() {
      return run.sum() - digits.stream().mapToInt(Integer::intValue).sum();
    }

    boolean isFull() {
      return digits.size() == run.cells().size();
    }

    List<Filling> withOneMoreDigit() {
      return IntStream.rangeClosed(1, isFull() ? 0 : Math.min(9, missing()))
          .filter(digit -> !digits.contains(digit))
          .mapToObj(digit ->
              new Filling(run, Stream.concat(digits.stream(), Stream.of(digit)).toList()))
          .toList();
    }
  }

  private Kakuro() {}

  static Stream<Filling> fillings(Run run) {
    return ChoiceTree.from(new Filling(run, List.of()), Filling::withOneMoreDigit)
        .solvedWhen(filling -> filling.isFull() && filling.missing() == 0)
        .solutions();
  }

  static Backtracking<List<Filling>> search(List<Run> runs) {
    List<Cell> cells =
        runs.stream().flatMap(run -> run.cells().stream()).distinct().toList();
    List<Filling> options = runs.stream().flatMap(Kakuro::fillings).toList();
    return ExactCover.of(runs).secondary(cells).options(options, (filling, option) -> {
      option.cover(filling.run());
      for (int i = 0; i < filling.digits().size(); i++) {
        option.colour(filling.run().cells().get(i), filling.digits().get(i));
      }
    });
  }

  static IntGrid draw(List<Filling> solution) {
    Map<Cell, Integer> digits = new HashMap<>();
    for (Filling filling : solution) {
      for (int i = 0; i < filling.digits().size(); i++) {
        digits.put(filling.run().cells().get(i), filling.digits().get(i));
      }
    }
    return IntGrid.generate(4, 4, (row, column) -> digits.getOrDefault(Cell.of(row, column), 0));
  }

  public static void main(String[] arguments) {
    List<Run> runs = List.of(
        Run.of(17, Cell.of(0, 0), Direction.RIGHT, 2),
        Run.of(19, Cell.of(1, 0), Direction.RIGHT, 3),
        Run.of(11, Cell.of(2, 1), Direction.RIGHT, 3),
        Run.of(3, Cell.of(3, 2), Direction.RIGHT, 2),
        Run.of(16, Cell.of(0, 0), Direction.DOWN, 2),
        Run.of(24, Cell.of(0, 1), Direction.DOWN, 3),
        Run.of(6, Cell.of(1, 2), Direction.DOWN, 3),
        Run.of(4, Cell.of(2, 3), Direction.DOWN, 2));

    Backtracking<IntGrid> kakuro = search(runs).map(Kakuro::draw);
    Budget budget = Budget.timeout(Duration.ofSeconds(10));
    System.out.println(kakuro.first(budget).orElseThrow().format().replace('0', '#'));
    System.out.println("solutions: " + kakuro.maxSolutions(2).count(budget));
  }
}
