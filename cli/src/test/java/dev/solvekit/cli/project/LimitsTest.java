package dev.solvekit.cli.project;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.backtracking.problems.Polyomino;
import dev.solvekit.backtracking.problems.Queens;
import dev.solvekit.backtracking.problems.TilingPuzzle;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.cli.Run;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Threads;
import dev.solvekit.dp.GridDp;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.problems.JanggiElephant;
import dev.solvekit.testing.ChildJvm;
import dev.solvekit.unionfind.ConcurrentDisjointSets;
import dev.solvekit.unionfind.IntDisjointSets;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** What passes a limit of docs/limits.md is refused, by that limit, before it takes any memory. */
final class LimitsTest {
  private static final int HUGE = 100_000;
  private static final String CELLS = "1073741824";

  @Test
  void calls_pastALimit_areRefusedIn64Megabytes() {
    assertThat(ChildJvm.run("64m", Calls.class)).isEqualTo(new ChildJvm(0, "", ""));
  }

  @Test
  void commands_pastALimit_areRefusedIn64Megabytes() {
    assertThat(ChildJvm.run("64m", Commands.class)).isEqualTo(new ChildJvm(0, "", ""));
  }

  private static void expectNamed(String limit, String message) {
    assertThat(message.replace(",", "")).contains(limit);
  }

  static final class Calls {
    private Calls() {}

    public static void main(String[] arguments) {
      refused(CELLS, () -> BitGrid.generate(HUGE, HUGE, (row, column) -> true));
      refused(CELLS, () -> IntGrid.generate(HUGE, HUGE, Integer::sum));
      refused(CELLS, () -> GridDp.over(HUGE, HUGE));
      refused(CELLS, () -> Board.of(HUGE, HUGE));
      refused(CELLS, () -> JanggiElephant.on(HUGE, HUGE).solve(Cell.of(0, 0), Cell.of(5, 5)));
      refused("1024", () -> Threads.of(HUGE));
      refused("25", () -> SudokuLayout.ofSize(HUGE));
      refused("25", () -> SudokuLayout.boxes(HUGE, HUGE));
      refused("1000", () -> Queens.search(HUGE));
      refused(
          "16777216",
          () -> TilingPuzzle.on(BitGrid.generate(9000, 9000, (row, column) -> true))
              .anyNumberOf(Polyomino.pentominoes())
              .search());
      refused("107374", () -> GridDp.over(100, 100).layers(1 << 30, step -> 0));
      refused("2147483639", () -> IntDisjointSets.create(Integer.MAX_VALUE));
      refused("2147483639", () -> IntDisjointSets.create().add(Integer.MAX_VALUE));
      refused("2147483639", () -> ConcurrentDisjointSets.create(Integer.MAX_VALUE));
      refused("100", () -> Cube.solved(HUGE));
      refused("100", () -> Algorithm.parse("(".repeat(HUGE) + "R" + ")".repeat(HUGE)));
      refused("100", () -> Algorithm.parse("[R, ".repeat(HUGE)));
      refused("100000", () -> Algorithm.parse("(R)".repeat(10 * HUGE)));
      refused("10^18", () -> Algorithm.parse("((R U)1000000000)1000000000"));
      refused("4194304", () -> Permutation.parse("(0 2000000000)"));
    }

    private static void refused(String limit, Runnable call) {
      try {
        call.run();
      } catch (IllegalArgumentException refusal) {
        expectNamed(limit, refusal.getMessage());
        return;
      }
      throw new AssertionError("not refused by the limit of " + limit);
    }
  }

  static final class Commands {
    private Commands() {}

    public static void main(String[] arguments) throws IOException {
      refused(CELLS, "judge downhill", "100000 100000");
      refused(CELLS, "judge gerrymandering", "100000");
      refused(CELLS, "judge marble-escape", "100000 100000");
      refused(CELLS, "judge stacking-game", "100000 4");
      refused("500", "generate downhill --size 100000", "");
      refused("25", "sudoku generate --size 100000", "");
      refused("100", "cube apply --size 100000", "R");
      refused("100", "cube scramble --size 100000", "");
      refused("100", "cube apply", "(".repeat(HUGE));
      refused("1024", "puzzle tilt", "O" + "G".repeat(HUGE));
      refused("65536", "groups", "a,".repeat(HUGE));

      byte[] endlessLine = zipped("\"", "x");
      refused("16 MB", "groups", endlessLine);
      for (String command :
          new String[] {"judge cubing", "sudoku solve", "cover", "puzzle klotski", "cube solve"}) {
        refused("4194304", command, endlessLine);
      }
    }

    /** Returns a small file that unpacks to more than the heap holds. */
    private static byte[] zipped(String start, String filling) throws IOException {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(file)) {
        out.write(start.getBytes(UTF_8));
        byte[] megabyte = filling.repeat(1 << 20).getBytes(UTF_8);
        for (int count = 0; count < 100; count++) {
          out.write(megabyte);
        }
      }
      return file.toByteArray();
    }

    private static void refused(String limit, String command, String input) {
      refused(limit, command, input.getBytes(UTF_8));
    }

    private static void refused(String limit, String command, byte[] input) {
      Run run = Run.of(input, command.split(" ", -1));
      expectNamed(limit, run.err());
      assertThat(run.status()).isEqualTo(2);
    }
  }
}
