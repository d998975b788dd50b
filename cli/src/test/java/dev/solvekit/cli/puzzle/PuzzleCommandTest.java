package dev.solvekit.cli.puzzle;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class PuzzleCommandTest {
  private static final String JAM = "..B.....B...AAB.....................";
  private static final String ROBOTS = "0".repeat(17) + "6" + "0".repeat(238) + " 14 0 255 100 101";

  @TempDir
  Path folder;

  @Test
  void eachKind_printsTheCountAndTheMoves() {
    assertThat(Run.of("puzzle rush-hour", JAM + "\r\n\r\n  .../.AA/...\nAAx/.../..."))
        .isEqualTo(Run.answering("2 B+3 A+4\n0\n-1\n"));
    assertThat(Run.of("puzzle klotski", "A#./..#")).isEqualTo(Run.answering("1 A:DR\n"));
    assertThat(Run.of("puzzle klotski --steps", "A#./..#")).isEqualTo(Run.answering("2 A:D A:R\n"));
    assertThat(Run.of("puzzle tilt", "G./#O\nOGB")).isEqualTo(Run.answering("2 R D\n-1\n"));
    assertThat(Run.of("puzzle ricochet", ROBOTS)).isEqualTo(Run.answering("2 1:U 0:R\n"));
    assertThat(Run.of("puzzle fifteen", "1 2 3 4 0 6 7 5 8\n2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0"))
        .isEqualTo(Run.answering("2 D R\n-1\n"));
    assertThat(Run.of("puzzle fifteen --blank-first", "1 0 2 3 4 5 6 7 8"))
        .isEqualTo(Run.answering("1 L\n"));
  }

  @Test
  void numbersAroundABoard_arePassedOver() {
    assertThat(Run.of("puzzle rush-hour", "02 " + JAM + " 14\n1. " + JAM + "\n2," + JAM + ",14\t"))
        .isEqualTo(Run.answering("2 B+3 A+4\n".repeat(3)));
    assertThat(Run.of("puzzle klotski", "7 1 2 3 A#./..#")).isEqualTo(Run.answering("1 A:DR\n"));
    assertThat(Run.of("puzzle tilt", "3\t2\tG./#O")).isEqualTo(Run.answering("2 R D\n"));
    assertThat(Run.of("puzzle ricochet", "easy 2 " + ROBOTS))
        .isEqualTo(Run.answering("2 1:U 0:R\n"));
    assertThat(
            Run.of("puzzle fifteen --blank-first", "1  1 0 2 3 4 5 6 7 8\n2 1 1 0 2 3 4 5 6 7 8"))
        .isEqualTo(Run.answering("1 L\n1 L\n"));
    assertThat(Run.of("puzzle fifteen", "12 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0"))
        .isEqualTo(Run.answering("-1\n"));
    assertThat(Run.of("puzzle tilt", "5 G?O").err()).startsWith("<stdin>:1:4: ");
    assertThat(Run.of("puzzle tilt", "G O 0").out()).isEqualTo("invalid\n");
  }

  @Test
  void survey_printsPositionsDeadEndsAndTheHardestBoard() {
    assertThat(Run.of("puzzle rush-hour --survey", ".AA/.../...\nAAx/.../..."))
        .isEqualTo(Run.answering("2 0 1 AAo/ooo/ooo\n1 1 -1 AAx/ooo/ooo\n"));
    assertThat(Run.of("puzzle tilt --survey", ".G/#O")).isEqualTo(Run.answering("3 0 2 G./#O\n"));
    assertThat(Run.of("puzzle klotski --survey --steps", ".#./A.#"))
        .isEqualTo(Run.answering("3 0 2 A#./..#\n"));
    assertThat(Run.of("puzzle tilt --survey --max-nodes 1", ".G/#O").status()).isEqualTo(3);
  }

  @Test
  void generate_printsDifferentBoardsThatNeedTheMoves() {
    for (String kind : List.of("rush-hour", "tilt")) {
      for (int moves : new int[] {1, 10}) {
        String command = "puzzle " + kind + " --generate --count 4 --seed 7 --moves " + moves;
        Run boards = Run.of(command, "");
        assertThat(boards.out().lines().distinct().toList()).hasSize(4);
        assertThat(Run.of(command, "")).isEqualTo(boards);
        Run.of("puzzle " + kind, boards.out())
            .out()
            .lines()
            .forEach(line -> assertThat(Integer.parseInt(line.substring(0, line.indexOf(' '))))
                .isAtLeast(moves));
      }
    }
    assertThat(Run.of("puzzle tilt --generate --moves 900 --max-nodes 500", ""))
        .isEqualTo(new Run(
            3, "stopped\n", "<generated>:1:1: stopped: the nodes of --max-nodes are spent\n"));
  }

  @Test
  void surveyAndGenerate_badUsage_isOneLine() {
    Map.of(
            "fifteen --survey", "--survey is only for rush-hour, klotski and tilt",
            "klotski --generate --moves 3", "--generate is only for rush-hour and tilt",
            "tilt --generate", "--generate needs --moves N",
            "tilt --seed 1", "--moves, --count and --seed are only for --generate",
            "rush-hour --generate --moves 52",
                "no board of this kind needs 52 moves; lower --moves",
            "tilt --generate --survey",
                "--generate reads no boards, so it takes neither FILE nor --survey",
            "tilt --survey --explain",
                "--explain and --svg show solutions, so they go with neither --survey nor --generate")
        .forEach((arguments, message) -> assertThat(Run.of("puzzle " + arguments, ""))
            .isEqualTo(Run.refusing("solvekit: " + message)));
  }

  @Test
  void explain_showsEachBoard() {
    assertThat(Run.of("puzzle tilt --explain", "G.O\nOGB").out()).isEqualTo("""
            1 R

            start
            G.O

            move 1: R
            ..O

            -1

            start
            OGB

            never: no sequence of moves reaches the goal

            """);
    assertThat(Run.of("puzzle fifteen --explain", "1 2 3 4 5 6 7 0 8").out())
        .endsWith("move 1: R\n 1  2  3\n 4  5  6\n 7  8  .\n\n");
    assertThat(Run.of("puzzle rush-hour --explain", "AA./.../..x").out())
        .contains("A+1\n.AA\n...\n..x\n");
    assertThat(Run.of("puzzle ricochet --explain", ROBOTS).out())
        .contains("start\n0  " + ".  ".repeat(13) + "*  .\n.  ._|.  ");
  }

  @Test
  void badAndStoppedBoards_leaveTheRestAnswered() {
    assertThat(Run.of("puzzle tilt --threads 2", "G.O\n G?O\nO.G"))
        .isEqualTo(new Run(
            2,
            "1 R\ninvalid\n1 L\n",
            "<stdin>:2:3: expected '.', '#', 'O' (the letter), 'G' or 'B', found '?'\n"));
    assertThat(Run.of("puzzle tilt --max-nodes 1", "G./#O\nG.O"))
        .isEqualTo(new Run(
            3, "stopped\n1 R\n", "<stdin>:1:1: stopped: the nodes of --max-nodes are spent\n"));
  }

  @Test
  void badUsage_isOneLine() {
    assertThat(Run.of("puzzle chess", ""))
        .isEqualTo(
            Run.refusing(
                "solvekit: expected rush-hour, klotski, tilt, ricochet or fifteen as KIND, found 'chess'"));
    assertThat(Run.of("puzzle tilt --steps", ""))
        .isEqualTo(Run.refusing("solvekit: --steps is only for klotski"));
    assertThat(Run.of("puzzle tilt --blank-first", ""))
        .isEqualTo(Run.refusing("solvekit: --blank-first is only for fifteen"));
    assertThat(Run.of("puzzle tilt", "\n"))
        .isEqualTo(Run.refusing("<stdin>:1:1: expected a board, found the end of the input"));
  }

  @Test
  void svg_numbersTheMovesOfEachKind() throws IOException {
    assertThat(svg("rush-hour", JAM)).contains(">move 2: A+4<");
    assertThat(svg("rush-hour", JAM)).contains(">exit<");
    assertThat(svg("klotski", "A#./..#")).contains(">move 1: A:DR<");
    assertThat(svg("ricochet", ROBOTS)).contains(">move 1: 1:U<");
    assertThat(svg("fifteen", "1 2 3 4 5 6 7 0 8")).contains(">move 1: R<");
    assertThat(svg("tilt", "OGB")).contains(">never: no sequence of moves reaches the goal<");
    assertThat(svg("tilt", "G.O\n".repeat(12))).containsMatch("(?s)>line 10<.*>\\(2 not drawn\\)<");
  }

  private String svg(String kind, String input) throws IOException {
    Path file = folder.resolve("picture.svg");
    byte[] bytes = input.getBytes(UTF_8);
    assertThat(Run.of(bytes, "puzzle", kind, "--svg", file.toString()).status()).isEqualTo(0);
    return Files.readString(file);
  }
}
