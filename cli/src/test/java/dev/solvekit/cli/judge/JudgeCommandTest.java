package dev.solvekit.cli.judge;

import static com.google.common.math.BigIntegerMath.binomial;
import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.solvekit.cli.Run;
import dev.solvekit.cli.picture.PictureTest;
import dev.solvekit.core.IntGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class JudgeCommandTest {
  private static final String TWO_TILTS = "4 5\n#####\n#R.##\n#BO##\n#####\n";
  private static final String CORNER = "4 6\n######\n#R.#B#\n##O###\n######\n";
  private static final String FRIENDS = "2\n1\na b\n3\na b\nc <&>\nb c\n";
  private static final String UNSOLVABLE = "12345678." + "........9" + ".".repeat(63);

  @TempDir
  Path folder;

  private Run check(String problem, String input, String theirs) throws IOException {
    return Run.of(
        "judge " + problem + " --check " + Files.writeString(folder.resolve("theirs"), theirs),
        input);
  }

  private static Run wrong(String why) {
    return new Run(4, "wrong: " + why + "\n", "");
  }

  @Test
  void marbleEscape_explained_showsEachTilt() {
    assertThat(Run.of("judge 13460 --explain", CORNER)).isEqualTo(Run.answering("""
        2

        Red escapes in 2 tilts: right, down.

        start
        ######
        #R.#B#
        ##O###
        ######

        1: right
        ######
        #.R#B#
        ##O###
        ######

        2: down, and red drops
        ######
        #..#B#
        ##O###
        ######
        """));
  }

  @Test
  void minusOne_explained_tellsNeverFromNotWithinTheCap() {
    assertThat(Run.of("judge marble-escape --explain --max-moves 1", CORNER).out())
        .startsWith("-1\n\nRed needs 2 tilts, more than the 1 allowed: right, down.\n");
    assertThat(Run.of(
            "judge marble-escape --explain", TWO_TILTS.replace("R.", "R#").replace("BO#", "#OB")))
        .isEqualTo(Run.answering("-1\n\nRed never escapes alone, however the board is tilted.\n"));

    String game = "4 4\n" + "0 0 0 0\n".repeat(4) + "1 1 1\n1 2 1\n1 3 1\n";
    assertThat(Run.of("judge stacking-game --explain --max-turns 0", game + "1 4 1")
            .out())
        .startsWith("-1\n\nThe game needs 1 turn, more than the 0 turns allowed.\n");
    assertThat(Run.of("judge stacking-game --explain", game + "2 4 1").out())
        .startsWith("-1\n\nThe game never ends");
    assertThat(Run.of("judge stacking-game --explain", game + "1 4 1").out())
        .endsWith(
            "start: (1, 1) 1→  (1, 2) 2→  (1, 3) 3→  (1, 4) 4→\nturn 1: (1, 4) 4→ 3→ 2→ 1→\n");
  }

  @Test
  void downhill_explained_showsTheCountFromEachCell() {
    assertThat(Run.of("judge downhill --explain", "2 3\n9 8 7\n9 5 4").out()).isEqualTo("""
        2

        Paths from each cell to the goal; each is the sum over its lower neighbours:
        2 2 1
        1 1 1
        The heights along one path: 9 > 8 > 7 > 4
        """);
  }

  @Test
  void gerrymandering_explained_countsFromOne() {
    assertThat(
            Run.of("judge gerrymandering --explain", "3\n1 2 3\n4 5 6\n7 8 9").out())
        .isEqualTo("""
        24

        The best division has x = 1, y = 2, d1 = 1, d2 = 1.
        1 5 2
        5 5 5
        3 5 4
        district 1: 1
        district 2: 3
        district 3: 7
        district 4: 9
        district 5: 25
        gap: 25 - 1 = 24
        """);
  }

  @Test
  void downhill_past64BitsAndAMillionCellsLong_isExact() {
    String slope = "40 40\n" + IntGrid.generate(40, 40, (row, column) -> 100 - row - column);
    assertThat(Run.of("judge downhill", slope)).isEqualTo(Run.answering(binomial(78, 39) + "\n"));
    assertThat(Run.of("judge downhill --strict", slope).err())
        .contains("the answer must be at most 1000000000");

    String valley = "1 1000000\n" + IntGrid.generate(1, 1_000_000, (row, column) -> -column);
    assertThat(Run.of("judge downhill", valley)).isEqualTo(Run.answering("1\n"));
  }

  @Test
  void friendNetwork_twiceAsManyNamesAsFriendships() {
    String pairs =
        IntStream.range(0, 100_000).mapToObj(i -> "a" + i + " b" + i).collect(joining("\n"));
    assertThat(Run.of("judge friend-network", "1\n100000\n" + pairs).out())
        .isEqualTo("2\n".repeat(100_000));
  }

  @Test
  void sudoku_unsolvable_isAnAnswerUnlessStrict() throws IOException {
    assertThat(Run.of("judge sudoku", UNSOLVABLE)).isEqualTo(Run.answering("no solution\n"));
    assertThat(check("sudoku", UNSOLVABLE, "no solution")).isEqualTo(Run.answering("correct\n"));
    assertThat(Run.of("judge sudoku --strict", UNSOLVABLE.replace('.', '0').replace("", " "))
            .err())
        .endsWith("the grid must have a completion\n");
  }

  @Test
  void check_namesTheFirstWrongCase() throws IOException {
    assertThat(check("4195", FRIENDS, "2 \r\n2\r\n\r\n2\r\n4"))
        .isEqualTo(Run.answering("correct\n"));
    assertThat(check("4195", FRIENDS, "2\n2\n3\n5\n"))
        .isEqualTo(wrong("case 2: expected '2', found '3' at line 3, column 1"));
    assertThat(check("4195", FRIENDS, ""))
        .isEqualTo(wrong("case 1: expected '2', found the end of the output"));
    assertThat(check("4195", FRIENDS, "2 2 2 4 4"))
        .isEqualTo(wrong("expected the end of the output, found '4' at line 1, column 9"));
  }

  @Test
  void check_judgesASudokuByTheRules() throws IOException {
    String puzzle = "1" + ".".repeat(80);
    IntGrid shifted = IntGrid.generate(9, 9, (row, column) -> (3 * row + row / 3 + column) % 9 + 1);
    IntGrid relabelled =
        IntGrid.generate(9, 9, (row, column) -> (shifted.get(row, column) - 1) * 2 % 9 + 1);

    assertThat(check("sudoku", puzzle, shifted.format())).isEqualTo(Run.answering("correct\n"));
    assertThat(check("sudoku", puzzle, relabelled.format())).isEqualTo(Run.answering("correct\n"));
    assertThat(check("sudoku", puzzle, shifted.format().replaceFirst("2", "1")))
        .isEqualTo(wrong("case 1: cells (1, 1) and (1, 2) both hold 1"));
    assertThat(check("sudoku", puzzle, "2"))
        .isEqualTo(
            wrong("case 1: expected the given 1 in cell (1, 1), found '2' at line 1, column 1"));
    assertThat(check("sudoku", puzzle, "1").out())
        .contains("a digit from 1 to 9 in cell (1, 2), found the end of the output");
    assertThat(check("sudoku", puzzle, shifted.format() + " 1").status()).isEqualTo(4);
  }

  @Test
  void svg_keepsNamesAsText() throws IOException {
    Path svg = folder.resolve("friends.svg");
    assertThat(Run.of("judge friend-network --svg " + svg, FRIENDS).out())
        .isEqualTo("2\n2\n2\n4\n");
    assertThat(PictureTest.textsOf(Files.readString(svg))).containsAtLeast("<&>", "4 people");
  }

  @Test
  void aLimit_givesStatus3AndNoAnswer() {
    assertThat(Run.of("judge marble-escape --max-nodes 0", CORNER))
        .isEqualTo(new Run(3, "", "solvekit: stopped: the nodes of --max-nodes are spent\n"));
    assertThat(Run.of("judge sudoku --timeout 0", ".".repeat(81)).status()).isEqualTo(3);
  }

  @Test
  void misuse_getsOneLineAndStatus2() {
    assertThat(Run.of("judge downhill --max-turns 5", ""))
        .isEqualTo(Run.refusing("solvekit: --max-turns applies to stacking-game only"));
    assertThat(Run.of("judge sudoku --check -", "").err())
        .contains("cannot both be standard input");
    assertThat(Run.of("judge marbles", "").err()).contains("marble-escape (13460)");
    for (String line :
        new String[] {"", "jugde", "judge", "judge sudoku --timeout -1", "judge 2580 --x"}) {
      Run run = Run.of(line, "");
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).matches("solvekit[^\n]*\n");
    }
  }
}
