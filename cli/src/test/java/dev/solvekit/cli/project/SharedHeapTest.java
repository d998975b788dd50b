package dev.solvekit.cli.project;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.dp.problems.Downhill;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeSolver;
import dev.solvekit.statespace.PackedSpace;
import dev.solvekit.statespace.RouteSearch;
import dev.solvekit.statespace.StateSpace;
import dev.solvekit.statespace.problems.FifteenPuzzle;
import dev.solvekit.statespace.problems.FifteenSolver;
import dev.solvekit.testing.ChildJvm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Many requests at once, as in a server. */
final class SharedHeapTest {
  private static final int REQUESTS = 32;

  @Test
  void endlessSearches_withNoBudget_allStopForMemoryAndLeaveRoomForOthers() {
    assertThat(ChildJvm.run("128m", Endless.class))
        .isEqualTo(
            new ChildJvm(0, Collections.nCopies(REQUESTS, StopReason.MEMORY).toString(), ""));
  }

  @Test
  void solverObjects_sharedByAllThreads_answerAsTheyDoAlone() throws Exception {
    CubeSolver cubes = CubeSolver.of(3).maxMoves(24);
    FifteenSolver tiles = FifteenSolver.towards(FifteenPuzzle.blankLast(3));
    Downhill slope = Downhill.on(IntGrid.generate(60, 60, (row, column) -> -row - column));
    SudokuGrid empty = SudokuGrid.empty(SudokuLayout.ofSize(12));
    IntFunction<List<Object>> request = number -> {
      List<Integer> order = new ArrayList<>(IntStream.range(0, 9).boxed().toList());
      Collections.shuffle(order, new Random(number));
      return List.of(
          cubes.solve(Cube.random(3, new Random(number))),
          tiles.solve(FifteenPuzzle.of(order.stream().mapToInt(tile -> tile).toArray())),
          slope.from(Cell.of(number, 0)).solve(),
          Sudoku.solve(empty.with(Cell.of(0, 0), 1 + number % 12)));
    };

    assertThat(atOnce(request))
        .isEqualTo(IntStream.range(0, REQUESTS).mapToObj(request).toList());
  }

  private static <T> List<T> atOnce(IntFunction<T> request)
      throws InterruptedException, ExecutionException {
    CyclicBarrier start = new CyclicBarrier(REQUESTS);
    ExecutorService server = Executors.newFixedThreadPool(REQUESTS);
    try {
      List<T> answers = new ArrayList<>();
      for (Future<T> answer : server.invokeAll(IntStream.range(0, REQUESTS)
          .<Callable<T>>mapToObj(number -> () -> {
            start.await();
            return request.apply(number);
          })
          .toList())) {
        answers.add(answer.get());
      }
      return answers;
    } finally {
      server.shutdown();
    }
  }

  static final class Endless {
    private static volatile byte[] unrelated = {};

    private Endless() {}

    public static void main(String[] arguments) throws Exception {
      RouteSearch<Long, Integer> packed = PackedSpace.of((n, next) -> {
            next.add(2 * n);
            next.add(2 * n + 1);
          })
          .from(1)
          .toState(0);
      RouteSearch<Long, Integer> objects =
          StateSpace.<Long>of(n -> List.of(2 * n, 2 * n + 1)).from(1L).toState(0L);
      // The rest of the server must never run out of memory because of the searches.
      Budget watched = Budget.unlimited().withCancellation(() -> {
        try {
          unrelated = new byte[64 << 10];
        } catch (OutOfMemoryError starved) {
          return true;
        }
        return unrelated.length == 0;
      });
      System.out.print(atOnce(number -> {
        Outcome<?> outcome = switch (number % 4) {
          case 0 -> packed.shortest(watched);
          case 1 -> packed.threads(Threads.of(2)).shortest(watched);
          case 2 -> packed.cheapest(watched);
          default -> objects.shortest(watched);
        };
        return ((Outcome.Stopped<?>) outcome).reason();
      }));
    }
  }
}
