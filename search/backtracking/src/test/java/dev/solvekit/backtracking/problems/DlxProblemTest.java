package dev.solvekit.backtracking.problems;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.InputFormatException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DlxProblemTest {
  private static final String TIDY = "a b | x y\na x:red\nb x:blue\nb x:red y\nb x\nb y";

  @Test
  void search_sharesASecondaryItemOnlyInOneColour() {
    assertThat(DlxProblem.parse(TIDY).search().solutions().toList())
        .containsExactly(List.of("a x:red", "b x:red y"), List.of("a x:red", "b y"))
        .inOrder();
    assertThat(DlxProblem.parse("a b | x\na x\nb x").search().count().value()).isEqualTo(0);
  }

  @Test
  void parse_commentsAndLooseSpacing_changeNothing() {
    DlxProblem problem = DlxProblem.parse(
        "\uFEFF| note\r\n\r\n  | indented\r a\tb|x y \n a  x:red\n| b\nb x:blue\nb x:red y\nb x\nb\u00A0y\n|");
    assertThat(problem.toString()).isEqualTo(TIDY);
    assertThat(problem.primaryItems()).containsExactly("a", "b").inOrder();
    assertThat(problem.secondaryItems()).containsExactly("x", "y").inOrder();
    assertThat(problem.options()).hasSize(5);
    new EqualsTester()
        .addEqualityGroup(problem, DlxProblem.parse(TIDY))
        .addEqualityGroup(DlxProblem.parse("a b | x y"))
        .addEqualityGroup(DlxProblem.parse("a b"), DlxProblem.parse("a b |"))
        .addEqualityGroup(DlxProblem.parse("a"))
        .testEquals();
    assertThat(DlxProblem.parse("1 2| 3").format()).isEqualTo("1 2 | 3");
    assertThat(DlxProblem.parse("a |\na").format()).isEqualTo("a\na");
  }

  @Test
  void multiplicities_countEachSetOfOptionsOnce_andRoundTrip() {
    DlxProblem problem = DlxProblem.parse("2:2|a 0:1|b 1|c\na\na b\na c\nc");
    assertThat(problem.format()).isEqualTo("2|a 0:1|b c\na\na b\na c\nc");
    assertThat(DlxProblem.parse(problem.format())).isEqualTo(problem);
    assertThat(problem).isNotEqualTo(DlxProblem.parse("a b c\na\na b\na c\nc"));
    assertThat(problem.search().solutions().toList())
        .containsExactly(List.of("a", "a b", "c"), List.of("a", "a c"), List.of("a b", "a c"));
  }

  @Test
  void parse_noPrimaryItems_hasOneEmptySolution() {
    DlxProblem problem = DlxProblem.parse("| a comment\n | x y\n");
    assertThat(problem.format()).isEqualTo(" | x y");
    assertThat(DlxProblem.parse("\t|").format()).isEqualTo(" | ");
    assertThat(problem.search().solutions().toList()).containsExactly(List.of());
  }

  @ParameterizedTest
  @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
      a | 2|b      ; 1; 5; item 'b' is secondary, and only a primary item has a multiplicity
      3:2|b | x    ; 1; 1; item 'b' is to be covered at least 3 times, but at most 2
      2|b|x        ; 1; 1; expected one name after the '|' in '2|b|x'
      9999999999|b ; 1; 1; the multiplicity of item 'b' does not fit 32 bits
      b 2|b        ; 1; 3; item 'b' is declared twice
      a | x | y    ; 1; 7; the line of items has a second '|'
      a ||         ; 1; 3; the line of items has a second '|'
      a b a        ; 1; 5; item 'a' is declared twice
      a | x x      ; 1; 7; item 'x' is declared twice
      a | :x       ; 1; 5; the name of item ':x' has a ':', which marks a colour
      a | x/a z:1  ; 2; 3; item 'z' is not in the line of items
      a | x/a :1   ; 2; 3; item ':1' is not in the line of items
      a | x/a:1    ; 2; 1; item 'a' is primary, and only a secondary item takes a colour
      a | x/a x:   ; 2; 3; expected one colour after the ':' in 'x:'
      a | x/a x:1:2; 2; 3; expected one colour after the ':' in 'x:1:2'
      a | x/a x:1|2; 2; 3; expected one colour after the ':' in 'x:1|2'
      a | x/a x x:1; 2; 5; item 'x' is in this option twice
      a | x y// x y; 3; 2; option 'x y' has no primary item
      a b\bc       ; 1; 4; expected a name, found U+0008
      | x y/       ; 2; 1; expected a line of items (one that starts with '|' is a comment), found the end of the text
      """)
  void parse_badText_namesThePlaceAndTheCause(String text, long line, long column, String problem) {
    assertThat(assertThrows(
            InputFormatException.class, () -> DlxProblem.parse(text.replace('/', '\n'))))
        .hasMessageThat()
        .isEqualTo("line " + line + ", column " + column + ": " + problem);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '!', quoteCharacter = '"', textBlock = """
      // three jobs~a b c~a b~c ! 1! 1! //
      //jobs: three~a b~a b     ! 1! 1! //jobs:
      "# a b~a b~a~b"           ! 1! 1! #
      a b % two~a~b             ! 1! 5! %
      a %|b~a                   ! 1! 3! %
      a 1|%~a                   ! 1! 3! %
      a b~-- options~a b        ! 2! 1! --
      a b~a b ;both             ! 2! 5! ;both
      """)
  void parse_commentOfAnotherFormat_isNamed(String text, long line, long column, String word) {
    assertThat(assertThrows(
            InputFormatException.class, () -> DlxProblem.parse(text.replace('~', '\n'))))
        .hasMessageThat()
        .isEqualTo("line " + line + ", column " + column + ": '" + word
            + "' is read as an item; a comment is a whole line that starts with '|'");
  }

  @Test
  void parse_commentMarksThatOptionsUse_areNames() {
    assertThat(DlxProblem.parse("# // a\n# a\n//").search().count().value()).isEqualTo(1);
    assertThat(DlxProblem.parse("#1 #2\n#2").search().count().value()).isEqualTo(0);
  }

  @Test
  void parse_veryLongName_isCutShortInTheMessage() {
    assertThat(assertThrows(
                InputFormatException.class, () -> DlxProblem.parse("a\n" + "z".repeat(999)))
            .problem())
        .isEqualTo("item '" + "z".repeat(57) + "...' is not in the line of items");
  }
}
