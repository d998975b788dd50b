package dev.solvekit.cli.cube;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.base.Splitter;
import dev.solvekit.cli.Run;
import dev.solvekit.simulation.cube.Cube;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ApplyCommandTest {
  private static final String AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

  @Test
  void apply_pastedLines_skipsBlanksAndComments() {
    assertThat(Run.of("cube apply", "\ufeff// a note\r\n\r\n\tR // right\r\nR\u2019R2\u00a0"))
        .isEqualTo(Run.answering((AFTER_R + "\n").repeat(2)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "R (1f)",
        "1. R",
        "12) R",
        "#3 R",
        "12.34 R",
        "1. 12.34   R",
        "2. DNF(1:02.34)\tR",
        "3. (9.87+)  R",
        "4. 9.87[lucky]   R   @2024-01-31 12:00:00",
        "# a note\nR # right",
        "/* see http://x\n U\n*/ R /* U */"
      })
  void apply_notesOfTimersAndPeople_areNoMoves(String text) {
    assertThat(Run.of("cube apply", text)).isEqualTo(Run.answering(AFTER_R + "\n"));
  }

  @Test
  void apply_faultAfterANote_keepsItsPlace() {
    assertThat(Run.of("cube apply", "1. 9.87 /* x */ Q").err())
        .isEqualTo("<stdin>:1:17: expected a move, found 'Q'\n");
    assertThat(Run.of("cube apply", "R /* x\nU\n"))
        .isEqualTo(
            new Run(2, AFTER_R + "\n", "<stdin>:1:3: this comment is never closed; expected */\n"));
  }

  @Test
  void apply_badLine_isNamedAndTheRestAnswered() {
    assertThat(Run.of("cube apply --size 2 --colors WRGYOB", "\n  R M\nR\n"))
        .isEqualTo(new Run(
            2,
            "invalid\nWGWGRRRRGYGYYBYBOOOOWBWB\n",
            "<stdin>:2:5: M turns the middle layer, which a 2x2 cube lacks\n"));
  }

  @Test
  void apply_fromACube_startsEveryLineThere() {
    assertThat(Run.of("cube apply --from " + AFTER_R, "R'\nU4"))
        .isEqualTo(Run.answering(Cube.solved(3) + "\n" + AFTER_R + "\n"));
  }

  @Test
  void net_unfoldsTheCube() {
    assertThat(Run.of("cube apply --size 2 --net", "R")).isEqualTo(Run.answering("""
             U F
             U F
        L L  F D  R R  U B
        L L  F D  R R  U B
             D B
             D B

        """));
  }

  @Test
  void svg_drawsEachStickerWithItsLetterAsText(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("net.svg");
    assertThat(
            Run.of("cube apply --size 2 --colours <&GYOB --svg " + file, "R U").status())
        .isEqualTo(0);
    String svg = Files.readString(file);
    assertThat(Splitter.on(">&lt;</text>").splitToList(svg)).hasSize(5);
    assertThat(svg).contains(">R U</text>");
  }

  @Test
  void svg_ofTooManyCubes_keepsTheFirstAndTheLast(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("nets.svg");
    Run.of("cube apply --size 2 --svg " + file, "R2\n".repeat(119) + "U2\nU2\nF2\n");
    String svg = Files.readString(file);
    assertThat(svg).contains("(2 not drawn)");
    assertThat(svg).contains(">F2<");
    assertThat(svg).doesNotContain(">U2<");
  }

  @Test
  void picture_paintsInitialsByNameAndOtherLettersByFace() {
    String firstSticker = "(?s)<rect[^>]*fill=\"%s\".*";
    assertThat(CubeNet.picture(Cube.solved(2).withColours("gwrbyo")).shapes())
        .matches(firstSticker.formatted("#1e7f45"));
    assertThat(CubeNet.picture(Cube.solved(2).withColours("BRFDLU")).shapes())
        .matches(firstSticker.formatted("#ffffff"));
    assertThat(CubeNet.picture(Cube.solved(29)).shapes()).doesNotContain("<text");
  }

  @Test
  void badOptions_areRefused() {
    assertThat(Run.of("cube apply --size 101", ""))
        .isEqualTo(Run.refusing("solvekit: --size must be from 2 to 100, not 101"));
    assertThat(Run.of("cube apply --colours WWGYOB", ""))
        .isEqualTo(Run.refusing(
            "solvekit: --colours: colours are six different visible letters, not \"WWGYOB\""));
    assertThat(Run.of("cube apply --size 2 --from " + AFTER_R, ""))
        .isEqualTo(
            Run.refusing(
                "solvekit: --from, column 1: expected 24 facelets for --size 2, found 54, as for size 3"));
  }
}
