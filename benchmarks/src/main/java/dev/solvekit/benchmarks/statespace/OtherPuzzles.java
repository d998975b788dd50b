package dev.solvekit.benchmarks.statespace;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.InPlacePuzzle;
import dev.solvekit.statespace.IterativeDeepening;
import dev.solvekit.statespace.MoveList;
import dev.solvekit.statespace.PackedSpace;
import dev.solvekit.statespace.StateSpace;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Leap;
import dev.solvekit.statespace.grid.Maze;
import dev.solvekit.statespace.problems.Klotski;
import dev.solvekit.statespace.problems.RushHour;
import dev.solvekit.statespace.problems.Tilt;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Runs other problems through the engines before a measurement. In a process that knows only one,
 * the JIT would inline that one's callbacks, which no real user can count on.
 */
public final class OtherPuzzles {
  private OtherPuzzles() {}

  public static void load() {
    for (int round = 0; round < 20; round++) {
      loadSpaces();
      loadGrids();
      loadInPlacePuzzles(UnaryOperator.identity());
    }
  }

  private static void loadSpaces() {
    PackedSpace.of((n, next) -> next.add(n + 1)).from(0).to(n -> n == 2000).shortest();
    PackedSpace.of((n, next) -> next.add(n * 3 % 2003)).from(1).to(n -> n == 2).shortest();
    PackedSpace.of((n, next) -> next.add(n - 1, 0, 2))
        .from(0)
        .to(n -> n < -2000)
        .cheapest();
    StateSpace.<Integer>of(n -> List.of(n + 1, 2 * n)).from(1).to(n -> n == 999).shortest();
    StateSpace.<String>of(s -> Set.of(s + "a", s + "b"))
        .from("")
        .to(s -> s.length() > 9)
        .shortest();
    StateSpace.<Cell>of(cell -> Offset.ORTHOGONAL.stream().map(cell::plus).toList())
        .from(Cell.of(0, 0))
        .toState(Cell.of(9, 9))
        .shortest();
  }

  private static void loadGrids() {
    Tilt.parse("GB..#/.#.G./..O../B..#./#G..B").solve();
    Klotski.parse("BAAC/BAAC/DEFG/....").solve();
    RushHour.parse("..B.CC/..B.D./AAB.D./.E.FFF/.E..../GG..HH").countReachable();
    Maze.on(Board.of(20, 20)).diagonals().shortest(Cell.of(0, 0), Cell.of(19, 19));
    Maze.on(Board.of(20, 20)).shortest(Cell.of(0, 0), Cell.of(19, 19));
    Maze.on(Board.of(20, 20)).leaps(Leap.KNIGHT).shortest(Cell.of(0, 0), Cell.of(19, 19));
  }

  /** Runs two puzzles, each as {@code wrapped} gives it. */
  static void loadInPlacePuzzles(UnaryOperator<InPlacePuzzle> wrapped) {
    Budget some = Budget.unlimited().withMaxNodes(20_000);
    IterativeDeepening.of(wrapped.apply(new Coins(300))).cheapest(some);
    IterativeDeepening.of(wrapped.apply(new Coins(300) {})).cheapest(some);
  }

  /** Pays a sum in the fewest coins. */
  private static class Coins implements InPlacePuzzle {
    private int left;

    Coins(int sum) {
      left = sum;
    }

    @Override
    public void listMoves(MoveList moves) {
      for (int coin = 47; coin > 0; coin -= 23) {
        if (coin <= left) {
          moves.add(coin, (left - coin + 46) / 47);
        }
      }
    }

    @Override
    public void apply(int coin) {
      left -= coin;
    }

    @Override
    public void undo(int coin) {
      left += coin;
    }

    @Override
    public boolean isSolved() {
      return left == 0;
    }
  }
}
