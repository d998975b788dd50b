package dev.solvekit.cli.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.cli.sudoku.Samples.PUZZLE;
import static dev.solvekit.cli.sudoku.Samples.SOLUTION;

import dev.solvekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SudokuCommandTest {
  private static final String EMPTY = ".".repeat(81);
  private static final String CLASH = "11" + ".".repeat(79);
  private static final String SMALL = "1.....2..3.....4";

  @Test
  void solveCountAndGrade_answerEachLine() {
    String input = PUZZLE + "\n" + CLASH + "\n";
    assertThat(Run.of("sudoku solve --threads 2", input))
        .isEqualTo(Run.answering(SOLUTION + "\nno solution\n"));
    assertThat(Run.of("sudoku count", input + EMPTY)).isEqualTo(Run.answering("1\n0\n2\n"));
    assertThat(Run.of("sudoku count --limit 300", ".".repeat(16)))
        .isEqualTo(Run.answering("288\n"));
    assertThat(Run.of("sudoku grade", input + EMPTY))
        .isEqualTo(Run.answering("easy\nno solution\nhard\n"));
  }

  @Test
  void solve_withSvg_drawsEachAnswer(@TempDir Path folder) throws IOException {
    Path svg = folder.resolve("out.svg");
    assertThat(Run.of("sudoku solve --svg " + svg, PUZZLE + "\n" + CLASH))
        .isEqualTo(Run.answering(SOLUTION + "\nno solution\n"));
    String picture = Files.readString(svg);
    assertThat(picture.replaceAll("<[^>]*>|\n", ""))
        .isEqualTo("Sudoku solutions" + SOLUTION + "line 1: clues are shaded11line 2: no solution");
  }

  /** A limit on nodes has each puzzle answered alone. */
  @Test
  void largeFile_isAnsweredInGroupsAsItIsOneByOne(@TempDir Path folder) throws IOException {
    String some = String.join("\n", PUZZLE, CLASH, EMPTY, PUZZLE.substring(1), "7 " + SMALL, "");
    String filler = ("#" + " ".repeat(1 << 20) + "\n").repeat(4);
    Path file = Files.writeString(folder.resolve("large"), some.repeat(300) + filler);
    for (String command : List.of("sudoku solve " + file, "sudoku count --limit 3 " + file)) {
      Run alone = Run.of(command + " --max-nodes 9999", "");
      assertThat(alone.out().lines()).hasSize(1500);
      assertThat(Run.of(command, "")).isEqualTo(alone);
      assertThat(Run.of(command + " --threads 2 --timeout 99", "")).isEqualTo(alone);
      assertThat(Run.of(command + " --timeout 0", "").out().lines().distinct())
          .containsExactly("stopped", "invalid");
    }
  }

  /** Each row is a cage, which every grid fits. */
  @Test
  void killer_isSolvedCountedAndDrawn(@TempDir Path folder) throws IOException {
    String cages = "abcdefghi".replaceAll("\\w", "$0".repeat(9));
    String line = cages + " " + "abcdefgh".replaceAll("\\w", "$0=45,") + "i=45";
    Path svg = folder.resolve("killer.svg");
    String solved = Run.of("sudoku solve --killer --svg " + svg, line).out();
    assertThat(Run.of("sudoku hint", solved)).isEqualTo(Run.answering("solved\n"));
    assertThat(Files.readString(svg)).contains(">45<");

    String input = "# rows\n\n" + line + " " + SOLUTION + "\n" + line.replace(",i=45", "");
    Run counted = Run.of("sudoku count --killer --limit 5", input);
    assertThat(counted.out()).isEqualTo("5\ninvalid\n");
    assertThat(counted.err()).matches("<stdin>:4:\\d+: .*'i'.*\n");
    assertThat(Run.of("sudoku solve --killer --diagonal", line).status()).isEqualTo(2);
  }

  @Test
  void count_outOfNodes_stopsThatPuzzleAlone() {
    assertThat(Run.of("sudoku count --max-nodes 3", EMPTY + "\n" + PUZZLE))
        .isEqualTo(new Run(
            3, "stopped\n1\n", "<stdin>:1:1: stopped: the nodes of --max-nodes are spent\n"));
  }

  @Test
  void count_otherRules(@TempDir Path folder) throws IOException {
    Path regions = Files.writeString(folder.resolve("regions"), "aaaa\nbbbb\ncccc\ndddd\n");
    String empty = "....\n".repeat(4);
    assertThat(Run.of("sudoku count --limit 999 --diagonal", empty))
        .isEqualTo(Run.answering("48\n"));
    assertThat(Run.of("sudoku count --limit 999 --box 1x4", empty))
        .isEqualTo(Run.answering("576\n"));
    assertThat(Run.of("sudoku count --limit 999 --regions " + regions, empty))
        .isEqualTo(Run.answering("576\n"));
    assertThat(Run.of("sudoku count --limit 999 --size 3", "........."))
        .isEqualTo(Run.answering("12\n"));
  }

  @Test
  void hint_namesTheStepOrWhatIsInTheWay() {
    assertThat(Run.of("sudoku hint", String.join("\n", SMALL, SOLUTION, CLASH)).out())
        .isEqualTo("""
            r1c2=2 by hidden single in box 1
            solved
            no solution: r1c1 and r1c2 both hold 1
            """);
    assertThat(Run.of("sudoku hint --diagonal", "...2................3..5..........46"))
        .isEqualTo(Run.answering("r6c1=2 by locked candidates in box 6 (2 at r5c5 r5c6),"
            + " then hidden single in the diagonal from r1c6\n"));
  }

  @Test
  void hint_withTheClues_pointsOutWrongDigits() {
    assertThat(
            Run.of("sudoku hint --clues " + SMALL, "14....2.23.....4\n......2..3.....4\n" + PUZZLE))
        .isEqualTo(new Run(2, "wrong: r1c2 r3c1\ninvalid\ninvalid\n", """
            <stdin>:2:1: this grid lacks r1c1=1 of --clues
            <stdin>:3:1: this grid has size 9, and --clues 4
            <stdin>: lines 1, 2: read as smaller grids among those of size 9; --size 9 refuses \
            lines cut short
            """));
  }

  @Test
  void generate_isSeededUniqueSymmetricAndGraded() {
    String command = "sudoku generate --count 4 --seed 9 --symmetry half-turn --difficulty MEDIUM";
    String puzzles = Run.of(command, "").out();
    assertThat(Run.of(command + " --threads 2", "")).isEqualTo(Run.answering(puzzles));
    assertThat(puzzles.lines()).containsNoDuplicates();
    assertThat(Run.of("sudoku count", puzzles).out()).isEqualTo("1\n".repeat(4));
    assertThat(Run.of("sudoku grade", puzzles).out()).isEqualTo("medium\n".repeat(4));
    String pattern = puzzles.substring(0, 81).replaceAll("[1-9]", "x");
    assertThat(new StringBuilder(pattern).reverse().toString()).isEqualTo(pattern);
    assertThat(Run.of("sudoku generate --symbols abcdef", "").out()).matches("[a-f.]{36}\n");
  }

  @Test
  void options_thatCannotBeMet_areRefused() {
    Map.of(
            "generate --difficulty evil",
                "--difficulty must be one of easy, medium, hard, not 'evil'",
            "generate --size 26", "--size must be from 1 to 25, not 26",
            "generate --size 2 --diagonal", "no grid of this size can be filled under these rules",
            "generate --size 1 --difficulty hard",
                "no puzzle of this size and --difficulty turned up; there may be none",
            "solve --box 3", "--box must be rows x columns, such as 2x3, not '3'",
            "solve --box 2x2 --size 9", "--size is 9, but the boxes or regions have 4 cells",
            "solve --size 9 --symbols abc", "--symbols: 'abc' is not 9 symbols, one for each digit",
            "count --limit 0", "--limit must be 1 or more, not 0",
            "hint --clues 123", "--clues: expected 81 cells, found 3")
        .forEach((options, message) -> assertThat(Run.of("sudoku " + options, PUZZLE))
            .isEqualTo(Run.refusing("solvekit: " + message)));
  }
}
