package dev.solvekit.cli.cube;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.cli.Run;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.testing.OutsideData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SolveCommandTest {
  private static Cube after(String moves) {
    return Cube.solved(3).apply(Algorithm.parse(moves));
  }

  @Test
  void solve_faceletsOrMoves_printsALineEach() {
    String input = String.join(
        "\n",
        "R U",
        after("F2 x").withColours("WRGYOB") + " // held on its side",
        "y",
        "RURURURURURURURURURU");
    assertThat(Run.of("cube solve --threads 2", input))
        .isEqualTo(new Run(
            2,
            "U' R'\nU2\n\ninvalid\n",
            "<stdin>:4:1: expected 54 facelets for --size 3, found 20\n"));
  }

  @Test
  void solve_impossibleCube_pointsAtThePiece() {
    assertThat(Run.of("cube solve", "  " + Cube.solved(3).apply(Permutation.parse("(21 41)"))))
        .isEqualTo(new Run(
            2,
            "invalid\n",
            "<stdin>:1:24: an edge is flipped; flip the one at FL, or any other\n"));
  }

  @Test
  void solve_spacedFacelets_asksInsteadOfGuessing() {
    String spaced = "UFUF RRRR FDFD DBDB LLLL UBUB";
    assertThat(Run.of("cube solve --size 2", spaced).err())
        .isEqualTo(
            "<stdin>:1:1: this could be facelets or moves; take out the spaces, or say which with --input\n");
    assertThat(Run.of("cube solve --size 2 --input facelets", spaced))
        .isEqualTo(Run.answering("R'\n"));
    assertThat(Run.of("cube solve --input moves", "R".repeat(21))).isEqualTo(Run.answering("R'\n"));
  }

  @Test
  void solve_pastTheCapOrTheBudget_isStopped() {
    assertThat(Run.of("cube solve --max-length 1", "R U\nR"))
        .isEqualTo(new Run(3, "stopped\nR'\n", "<stdin>:1:1: stopped: the cap was reached\n"));
    assertThat(Run.of("cube solve --max-nodes 0", "R U").status()).isEqualTo(3);
  }

  @Test
  void solve_hashAsAColour_startsNoComment() {
    assertThat(Run.of(
            "cube solve --size 2 --input facelets",
            Cube.solved(2).apply(Algorithm.parse("U")).withColours("#RFDLB").format()))
        .isEqualTo(Run.answering("U'\n"));
  }

  @Test
  void svg_drawsTheCubeAfterEachMove(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("steps.svg");
    assertThat(Run.of("cube solve --threads 2 --svg " + file, "R U\nF2"))
        .isEqualTo(Run.answering("U' R'\nF2\n"));
    assertThat(Files.readString(file))
        .containsMatch("(?s)>line 1<.*>move 1: U.*>move 2: R.*>line 2<.*>move 1: F2<");
  }

  @Test
  void target_isReached() {
    Cube otherColours = after("R").withColours("WRGYOB");
    assertThat(Run.of("cube solve --target R2U", "R\n" + otherColours))
        .isEqualTo(new Run(
            2,
            "R U\ninvalid\n",
            "<stdin>:2:1: the cube has the colours WRGYOB, but the target URFDLB\n"));
  }

  @Test
  void shorten_printsTheBestWhenTheBudgetEnds() {
    Cube cube = Cube.random(3, new Random(4));
    Run run = Run.of("cube solve --shorten --max-nodes 300000", cube.format());
    Algorithm solution = Algorithm.parse(run.out());

    assertThat(run.status()).isEqualTo(0);
    assertThat(cube.apply(solution).isSolved()).isTrue();
    assertThat(solution.length()).isAtMost(20);
    assertThat(Run.of("cube solve --shorten", ""))
        .isEqualTo(Run.refusing(
            "solvekit: --shorten needs --timeout or --max-nodes to know when to stop"));
  }

  @Test
  void solve_longBatch_givesTheSameAnswersOnAnyTables() {
    OutsideData.assumeExhaustive();
    String scrambles = Run.of("cube scramble --count 3000 --seed 1", "").out();
    assertThat(Run.of("cube solve --threads 2", scrambles))
        .isEqualTo(Run.answering(Run.of("cube solve --tables small", scrambles).out()));
  }
}
