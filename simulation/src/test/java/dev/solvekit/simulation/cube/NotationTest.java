package dev.solvekit.simulation.cube;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertMisread;
import static dev.solvekit.simulation.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.InputFormatException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class NotationTest {
  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      RUR'U'                       | R U R' U'
      R2U2F2                       | R2 U2 F2
      R2' R'2 R3 R'3 R4 R0 R15     | R2 R2 R' R R'
      R\u2019 U\u2032 F\u2018 L` D\u00b4 B\u00b2 | R' U' F' L' D' B2
      R\tU\u00a0F\u200bD           | R U F D
      r 3r 2Rw 1Rw 1R 2-3r 2-2r    | Rw 3Rw Rw R R 2-3Rw 2R
      R'r2 R2'3Uw RwUw             | R' Rw2 R2 3Uw Rw Uw
      X Y' Z2 y3R                  | x y' z2 y' R
      (R U) (F)1 ()5 (D)0          | R U F
      (R U)3(F)'(D)2'(L)'2         | (R U)3 (F)' (D)2' (L)2'
      [R,U]2 [ R : [U,F] ]'        | [R, U]2 [R: [U, F]]'
      [R4, U] [R4: F] [D: U0]      | F
      (R U) x2 (F)x                | R U x2 F x
      R U (2f)                     | R U
      R U (2f*) // optimal         | R U
      R U2 (2f, 3q) F (3 HTM) (3)  | R U2 F
      (2f)2 (2f U)                 | (Fw)2 Fw U
      R /* U // */ F/**/D          | R F D
      R U . R'.. U'.               | R U R' U'
      (R U)*2 (F) * 3 [R, U]^-1    | (R U)2 (F)3 [R, U]'
      (R U) \u00d7 4               | (R U)4
      [r] U [u'] [b2] [l]' [d]     | x U y' z2 x y'
      [r, U] [[f]: U]              | [Rw, U] [z: U]
      m e' s2 m2e2                 | M E' S2 M2 E2
      Ri Ui R                      | R' U' R
      R // U (                     | R
      ""                           | ""
      """)
  void parse_whatPeoplePaste_hasOneReading(String text, String tidy) {
    assertThat(Algorithm.parse(text).format()).isEqualTo(tidy);
  }

  @Test
  void parse_severalLines_endsEachCommentAndCountsLines() {
    assertThat(Algorithm.parse("// cross\r\nR U//x\r[F, // y\n D]\n").format())
        .isEqualTo("R U [F, D]");
    assertThat(assertThrows(InputFormatException.class, () -> Algorithm.parse("R // ?\n U ?")))
        .hasMessageThat()
        .isEqualTo("line 2, column 4: expected a move, found '?'");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      R 2'       | 3 | stray number: an amount goes straight after its move, a layer before its face
      2M         | 1 | stray number: an amount goes straight after its move, a layer before its face
      R2'2       | 4 | stray number: an amount goes straight after its move, a layer before its face
      y3Rw       | 2 | 3 could be an amount or the layers of the next move; put a space before or after it
      R2r        | 2 | 2 could be an amount or the layers of the next move; put a space before or after it
      (R)12-3r   | 4 | 12 could be an amount or the layers of the next move; put a space before or after it
      (R U)x3    | 6 | x could mean times or a rotation; drop it to repeat, or put a space before it
      R''        | 3 | expected a move, found '''
      R'2'       | 4 | expected a move, found '''
      R '        | 3 | expected a move, found '''
      rw         | 2 | expected a move, found 'w'
      Red        | 2 | expected a move, found 'e'
      Bid        | 2 | expected a move, found 'i'
      R U (3f)   | 5 | (3f) could be a move or a count of moves; write 3Fw for the move, or drop the count
      R U (2f) F | 5 | (2f) could be a move or a count of moves; write 2Fw for the move, or drop the count
      R /* U     | 3 | this comment is never closed; expected */
      R1.2U      | 4 | expected a space after a pause, found '2'
      (R U)*     | 7 | expected a number, found the end of the text
      [U]        | 3 | expected a move, ',' or ':', found ']'
      R / U      | 3 | expected a move, found '/'
      R, U       | 2 | expected a move, found ','
      R)         | 2 | expected a move, found ')'
      (R]        | 3 | expected a move or ')', found ']'
      [R U]      | 5 | expected a move, ',' or ':', found ']'
      [R, ]      | 5 | expected a move, found ']'
      [R: U, F]  | 6 | expected a move or ']', found ','
      2-3R       | 4 | expected a wide move such as Rw or r after a range of layers, found 'R'
      2-r        | 3 | expected a number, found 'r'
      0R         | 1 | expected layers that run upwards from 1 to at most 100, found 0
      U 3-2r     | 3 | expected layers that run upwards from 1 to at most 100, found 3-2
      101R       | 1 | expected layers that run upwards from 1 to at most 100, found 101
      R1000000000000000001  | 2 | expected a number of at most 10^18, found a larger one
      R9999999999999999999  | 2 | expected a number of at most 10^18, found a larger one
      U (R U)500000000000000001 | 3 | the algorithm expands to more than 10^18 moves
      (R)1000000000000000000 U  | 1 | the algorithm expands to more than 10^18 moves
      """)
  void parse_badText_namesPlaceAndCause(String text, int column, String problem) {
    assertMisread(() -> Algorithm.parse(text), column, problem);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      3 | R 4Rw2       | 3 | 4Rw turns layer 4, which a 3x3 cube lacks
      2 | [U, 3R]      | 5 | 3R turns layer 3, which a 2x2 cube lacks
      4 | 4R x (U M')9 | 9 | M turns the middle layer, which a 4x4 cube lacks
      """)
  void layerThatTheCubeLacks_isRefusedWithItsPlace(
      int size, String text, int column, String problem) {
    Algorithm anySize = Algorithm.parse(text);
    assertMisread(() -> Algorithm.parse(text, size), column, problem);
    assertMisread(() -> Cube.solved(size).apply(anySize), column, problem);
    assertRefused(() -> anySize.inverse().permutation(size), problem);
  }

  @Test
  void parse_atAndPastTheNestingLimit() {
    String deep = "(".repeat(100) + "R" + ")'".repeat(100);
    String tooDeep = "brackets are nested more than 100 deep";
    assertThat(Algorithm.parse(deep).simplify().format()).isEqualTo("R");
    assertMisread(() -> Algorithm.parse("(".repeat(100_000)), 101, tooDeep);
    assertRefused(() -> Algorithm.parse(deep).repeat(2), tooDeep);
  }

  @Test
  void parse_atAndPastTheLimitOnBrackets() {
    String text = "(R)".repeat(100_000);
    assertThat(Algorithm.parse(text).length()).isEqualTo(100_000);
    assertMisread(
        () -> Algorithm.parse(text + "(U)"), 300_001, "more than 100000 pairs of brackets");
  }

  @Test
  void parse_atAndPastTheLimitOnWrittenMoves() {
    String text = "R".repeat(10_000_000);
    String tooMany = "more than 10000000 moves are written out";
    Algorithm longest = Algorithm.parse(text);
    assertThat(longest.moves()).hasSize(10_000_000);
    assertMisread(() -> Algorithm.parse(text + "U"), 10_000_001, tooMany);
    assertRefused(() -> longest.then(Algorithm.parse("U")), tooMany);
  }

  @Property(tries = 2000)
  void parse_anyText_roundTripsOrIsRefusedWithAPlace(
      @ForAll
          @StringLength(max = 8)
          @Chars({
            'R', 'u', 'w', 'M', 'x', '2', '3', '0', '\'', '-', '(', ')', '[', ']', ',', ':', '/',
            ' ', '*', '.', 'f', 'm'
          })
          String text) {
    Algorithm algorithm;
    try {
      algorithm = Algorithm.parse(text);
    } catch (InputFormatException refused) {
      assertThat(refused.column()).isAtMost(text.length() + 1);
      return;
    }
    assertThat(Algorithm.parse(algorithm.format())).isEqualTo(algorithm);
  }
}
