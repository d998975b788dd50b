package dev.solvekit.cli.twisty;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.cli.Run;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class TwistyCommandTest {
  private static final String WHEEL = "Set A 6 1\nMove R\nA\n2 3 4 5 6 1\nEnd\n";

  @Test
  void order_ofBuiltInPuzzles() {
    assertThat(Run.of("twisty order pyraminx", "")).isEqualTo(Run.answering("75582720\n"));
    assertThat(Run.of("twisty order 3x3 --moves R,U", "")).isEqualTo(Run.answering("73483200\n"));
    assertThat(Run.of(
            "twisty order 3x3x3 --ignore CORNER --ignore EDGE:1,2,3,4,9,10,11,12 --ignore-orientation EDGE",
            ""))
        .isEqualTo(Run.answering("11880\n"));
  }

  @Test
  void depths_printsThoseFinishedWhenItIsStopped() {
    assertThat(Run.of("twisty depths -", WHEEL)).isEqualTo(Run.answering("0 1\n1 5\n"));
    Run stopped = Run.of("twisty depths 3x3x3 --max-nodes 30000", "");
    assertThat(stopped.status()).isEqualTo(3);
    assertThat(stopped.out()).startsWith("0 1\n1 18\n2 243\n3 3240\n");
  }

  @Test
  void solve_writesPowersTheShortWayRound(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("wheel.tws"), WHEEL);
    assertThat(Run.of("twisty solve " + file, "R\n1. R2 // two\n\nR3\nR4\nR'\nR6\nR L"))
        .isEqualTo(new Run(
            2,
            "R'\nR2'\nR3\nR2\nR\n\ninvalid\n",
            "<stdin>:8:3: unknown move L; expected one of R, or a power of one\n"));
  }

  @Test
  void solve_allOrAny() {
    assertThat(Run.of("twisty solve 3x3x3 --moves U,D,R,L --all", "U2 D2 R2 L2\nF"))
        .isEqualTo(Run.answering("U2 D2 R2 L2\nR2 L2 U2 D2\n\nno solution\n\n"));
    String scramble = "R 2U F' 2L2 D B 2F' R2 U";
    String moves = Run.of("twisty solve 4x4x4 --any", scramble).out();
    assertThat(Cube.solved(4).apply(Algorithm.parse(scramble + " " + moves)).isSolved())
        .isTrue();
  }

  @Test
  void badInput_isRefusedWithItsCause() {
    assertThat(Run.of("twisty order -", WHEEL.replace("End", "")))
        .isEqualTo(Run.refusing(
            "<stdin>:6:1: expected the End of the Move on line 2, found the end of the text"));
    assertThat(Run.of("twisty order skweb", ""))
        .isEqualTo(
            Run.refusing(
                "skweb: no such file; the built-in puzzles are pyraminx, skewb, or a cube such as 3x3x3"));
    assertThat(Run.of("twisty order skewb --moves F", ""))
        .isEqualTo(Run.refusing(
            "solvekit: --moves: unknown move F; expected one of R U L B, or a power of one"));
    assertThat(Run.of("twisty order skewb --ignore CENTRE:0", ""))
        .isEqualTo(Run.refusing("solvekit: --ignore: expected a piece from 1 to 6, found 0"));
    assertThat(Run.of("twisty solve -", WHEEL).status()).isEqualTo(2);
    assertThat(Run.of("twisty order -", WHEEL.replace('R', 'x')).err())
        .contains("x may be rotations");
  }
}
