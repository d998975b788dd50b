package dev.solvekit.simulation.cube;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertMisread;
import static dev.solvekit.simulation.Refusals.assertRefused;

import com.google.common.testing.EqualsTester;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CubeMoveTest {
  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      R      | RIGHT |  1 | 1 | 1
      U2     | UP    |  2 | 1 | 1
      Bw'    | BACK  | -1 | 1 | 2
      3Dw    | DOWN  |  1 | 1 | 3
      2L2    | LEFT  |  2 | 2 | 2
      2-4Fw' | FRONT | -1 | 2 | 4
      M      | LEFT  |  1 | 4 | 4
      E'     | DOWN  | -1 | 4 | 4
      S2     | FRONT |  2 | 4 | 4
      x      | RIGHT |  1 | 1 | 7
      y'     | UP    | -1 | 1 | 7
      z2     | FRONT |  2 | 1 | 7
      """)
  void parse_eachKind_givesItsLayersOnA7x7(
      String text, Face face, int quarters, int first, int last) {
    CubeMove move = CubeMove.parse(" " + text + " ");
    assertThat(move.toString()).isEqualTo(text);
    assertThat(move.face()).isEqualTo(face);
    assertThat(move.quarterTurns()).isEqualTo(quarters);
    assertThat(List.of(move.firstLayer(7), move.lastLayer(7)))
        .containsExactly(first, last)
        .inOrder();
    assertThat(move.isFaceTurn()).isEqualTo(last == 1);
  }

  @Test
  void equals_ignoresHowTheAmountOrTheSideWasGiven() {
    new EqualsTester()
        .addEqualityGroup(
            CubeMove.of(Face.RIGHT, -1),
            CubeMove.of(Face.RIGHT, 7),
            CubeMove.parse("R").inverse())
        .addEqualityGroup(CubeMove.slice(Face.RIGHT, 1), CubeMove.parse("M'"))
        .addEqualityGroup(CubeMove.rotation(Face.DOWN, 1), CubeMove.parse("y'"))
        .testEquals();
  }

  @Test
  void badArguments_areRefusedByName() {
    String layers = "layers run upwards from 1 to at most 100, not from ";
    assertRefused(() -> CubeMove.of(Face.UP, -4), "-4 quarter turns are no move");
    assertRefused(() -> CubeMove.layers(Face.UP, 0, 1, 1), layers + "0 to 1");
    assertRefused(() -> CubeMove.layers(Face.UP, 3, 2, 1), layers + "3 to 2");
    assertRefused(() -> CubeMove.layers(Face.UP, 1, 101, 1), layers + "1 to 101");
    assertRefused(
        () -> CubeMove.parse("3R2").lastLayer(2), "3R turns layer 3, which a 2x2 cube lacks");
    assertMisread(
        () -> CubeMove.parse(" R4"), 2, "expected a move, found whole turns, which move nothing");
    assertMisread(() -> CubeMove.parse("R U"), 3, "expected the end of the text, found 'U'");
    assertMisread(() -> CubeMove.parse(""), 1, "expected a move, found the end of the text");
  }
}
