package dev.solvekit.simulation.twisty;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertMisread;
import static dev.solvekit.simulation.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.InputFormatException;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.problems.Pyraminx;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PermutationPuzzleTest {
  private static final PermutationPuzzle.Builder BASE =
      PermutationPuzzle.named("Two wheels").set("A", 3, 2);
  private static final PermutationPuzzle WHEEL = BASE.solved("A", 0, 0, 2)
      .move("R", "A", Permutation.parse("(0 1 2)"), 1, 0, 0)
      .build();

  @Test
  void parse_asPeopleSaveIt_equalsWhatTheBuilderMakes() {
    String text =
        "\ufeff# a note\r\nName  Two wheels\r\rSet\tA 3 2 # three\nSolved\n A\n1\u00a01 3\nEnd\n\nMove R\nA\n3 1 2\n1 0 0 \nEnd";
    assertThat(PermutationPuzzle.parse(text)).isEqualTo(WHEEL);
    assertThat(PermutationPuzzle.parse(WHEEL.format())).isEqualTo(WHEEL);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      Move R/A/1 2 2/End           | 4 | 5 | this move is no permutation: 2 occurs twice
      Move R/A/0 1 2/End           | 4 | 1 | expected a piece from 1 to 3, found 0
      Move R/B/1 2 3/End           | 3 | 1 | unknown set B; the sets are [A]
      Move R/A/1 2 3/0 2 0/End     | 5 | 3 | expected an orientation from 0 to 1, found 2
      Move R/A/1 2/End             | 4 | 1 | expected a line of 3 numbers for A, found 2
      Move R/A/End                 | 4 | 1 | expected a line of 3 numbers for A, found End
      Move R/A/1 2 3/0 0 0/0 0 0   | 6 | 1 | expected a set's name or End, found more numbers
      Move R/A/1 2 3/Move L/End    | 5 | 1 | expected the End of the Move on line 2, found Move
      Solved/A/1 2 3               | 4 | 6 | expected the End of the Solved on line 2, found the end of the text
      Move R/A/1 2 3/A/1 2 3/End   | 5 | 1 | A occurs twice in this Move
      Move R/End/Move R/End        | 4 | 6 | there are two moves named R
      Move R U/End                 | 2 | 8 | expected a line of the form Move NAME
      Illegal A 1 2                | 2 | 1 | expected Name, Set, Solved or Move; Illegal is not supported
      Solved/End/Solved/End        | 4 | 1 | there is a second Solved
      Solved/End/Set B 1 1         | 4 | 5 | all sets must come before the solved position and the moves
      Solved/End                   | 3 | 4 | expected a Move, found the end of the text
      Solved/A/1 1 2/? 0 0/End     | 3 | 1 | orientation must matter for all or none of the identical pieces in A
      Set B 2000000000 1           | 2 | 5 | with B, the pieces and their orientations number 65535 or more
      Set B 2 128                  | 2 | 5 | B can have from 1 to 127 orientations, not 128
      Move R/A/2 3 1/End/Move R'/End | 6 | 6 | R' is also the name of a power of R, which is another move
      """)
  void parse_badText_namesPlaceAndCause(String lines, int line, int column, String problem) {
    String text = "Set A 3 2\n" + lines.replace('/', '\n');
    assertThat(assertThrows(InputFormatException.class, () -> PermutationPuzzle.parse(text)))
        .hasMessageThat()
        .isEqualTo("line " + line + ", column " + column + ": " + problem);
  }

  @Test
  void build_partsThatDoNotFit_areNamed() {
    Permutation still = Permutation.identity();
    assertRefused(BASE::build, "a puzzle needs a move");
    assertRefused(BASE.set("A", 1, 1)::build, "there are two sets named A");
    assertRefused(BASE.solved("A", 0, 1)::build, "A needs 3 pieces, not 2");
    assertRefused(
        BASE.move("R", "A", Permutation.parse("(0 3)"))::build,
        "R moves place 3, but A has only 3");
    assertRefused(BASE.move("R", "A", still, 0, 2, 0)::build, "A has the twists 0 to 1, not 2");
    assertRefused(
        BASE.move("R", "A", still).move("R", "A", still)::build, "R is given twice for A");
    assertRefused(
        BASE.move("R U", "A", still)::build, "a name is one word with no comma or #, not \"R U\"");
    assertRefused(
        BASE.set("B", 1, 101).set("C", 1, 103).move("R", "B", still, 1).move("R", "C", still, 1)
            ::build,
        "R has order 10403; the limit is 10000, as every power is a move");
  }

  @Test
  void apply_readsPowersAsTheyAreTyped() {
    PuzzlePosition back = WHEEL.solved().apply("R5");
    assertThat(WHEEL.solved().apply(" R\u2019 ")).isEqualTo(back);
    assertThat(WHEEL.solved().apply("R2'\tR'2\nR3 R6")).isEqualTo(back);
    assertThat(WHEEL.solver().shortest(back.apply("R'")).orElseThrow()).containsExactly("R2");
    assertMisread(
        () -> WHEEL.solved().apply("R RR"),
        3,
        "unknown move RR; expected one of R, or a power of one");
  }

  @Test
  void position_showsItsPiecesAndRoundTrips() {
    PuzzlePosition turned = WHEEL.solved().apply("R");
    assertThat(turned.pieces("A")).containsExactly(2, 0, 0).inOrder();
    assertThat(turned.orientations("A")).containsExactly(0, 1, 0).inOrder();
    assertThat(WHEEL.parsePosition(turned.format())).isEqualTo(turned);
    assertThat(Pyraminx.definition().solved().apply("U L'").pieces("EDGE"))
        .isEqualTo(List.of(3, 2, 0, 4, 1, 5));
    assertRefused(
        () -> turned.with("A", new int[] {0, 2, 2}, new int[3]),
        "these are not the pieces that A has in the solved position");
  }
}
