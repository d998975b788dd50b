package dev.solvekit.cli.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.solvekit.cli.sudoku.Samples.rows;
import static dev.solvekit.cli.sudoku.Samples.spaced;

import dev.solvekit.cli.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

final class UntidyFilesTest {
  private static final String PUZZLE =
      "2....14.....6.....5.4....8.3......47...2.........89.15.1.9..5...971..........3..8";
  private static final String SOLUTION =
      "279831456138654729564792381382516947951247863746389215413968572897125634625473198";
  private static final String BARE = rows(PUZZLE, row -> row);
  private static final String SHEET = rows(PUZZLE, row -> spaced(row, ",").replace(".", ""));

  private static Run solve(String input) {
    return Run.of("sudoku solve", input);
  }

  private static void checkReadTwice(String form) {
    assertWithMessage(form)
        .that(solve(form + "\n" + form))
        .isEqualTo(Run.answering((SOLUTION + "\n").repeat(2)));
  }

  @Test
  void solve_otherSymbolsForBlanks_areBlanks() {
    // With 36 clues, the digits alone would make a 6×6 grid.
    String thirtySix = SOLUTION.substring(0, 17) + PUZZLE.substring(17);
    for (char blank : "xX-*?".toCharArray()) {
      for (String form : List.of(
          PUZZLE,
          thirtySix,
          "17 " + PUZZLE + " 42",
          "id,puzzle\n1," + PUZZLE,
          BARE,
          rows(PUZZLE, row -> spaced(row, " ")),
          rows(PUZZLE, row -> spaced(row, ",")),
          rows(PUZZLE, row -> row.replaceAll("(...)", "$1|")))) {
        checkReadTwice(form.replace('.', blank));
      }
    }
    assertThat(Run.of("sudoku solve --blank o", BARE.replace('.', 'o')).out())
        .isEqualTo(SOLUTION + "\n");
    assertThat(solve(Samples.puzzle("123456789ABCDEFG").replace('.', '-')))
        .isEqualTo(Run.answering(Samples.solution("123456789ABCDEFG") + "\n"));
  }

  @Test
  void solve_rowOfDashes_asksWhetherItIsARule() {
    for (int row : new int[] {0, 4, 8}) {
      String puzzle =
          SOLUTION.substring(0, 9 * row) + "-".repeat(9) + SOLUTION.substring(9 * row + 9);
      String grid = rows(puzzle.replace('9', '-'), cells -> cells);
      assertThat(solve(grid + BARE))
          .isEqualTo(new Run(
              2,
              "invalid\n" + SOLUTION + "\n",
              "<stdin>:" + (row + 1) + ":1: this line of '-' could be a row without clues or part"
                  + " of a frame; say --blank='-' if it is a row, or else remove it\n"));
      assertThat(Run.of("sudoku solve --blank=-", grid)).isEqualTo(Run.answering(SOLUTION + "\n"));
    }
    checkReadTwice(BARE.replaceAll("((.*\n){3})", "$1---------\n"));
  }

  @Test
  void solve_idsThatLookLikeComments_areNamed() {
    String table = "id,puzzle\n#1," + PUZZLE + "\n2," + PUZZLE + "\n#3," + PUZZLE + "\n# " + PUZZLE;
    assertThat(solve(table))
        .isEqualTo(new Run(
            0,
            SOLUTION + "\n",
            "<stdin>: lines 2, 4: passed over as comments; if '#' starts an id, say"
                + " --no-comments\n"));
    assertThat(Run.of("sudoku solve --no-comments", table.substring(0, table.lastIndexOf('#'))))
        .isEqualTo(Run.answering((SOLUTION + "\n").repeat(3)));
    assertThat(Run.of("sudoku solve --no-comments", "Puzzle #1 " + PUZZLE).out())
        .isEqualTo(SOLUTION + "\n");
  }

  @Test
  void solve_linesCutToASmallerGrid_areNamed() {
    String lines = PUZZLE + "\n1" + ".".repeat(15) + "\n" + PUZZLE + "\n1" + ".".repeat(63);
    Run run = solve(lines);
    assertThat(run.status()).isEqualTo(0);
    assertThat(run.err())
        .isEqualTo("<stdin>: lines 2, 4: read as smaller grids among those of size 9; --size 9"
            + " refuses lines cut short\n");
    assertThat(Run.of("sudoku count --size 9", lines).out()).isEqualTo("1\ninvalid\n1\ninvalid\n");
  }

  @Test
  void solve_textAroundPuzzles_isPassedOverAndNamed() {
    for (String text : List.of(
        "Puzzle of the week",
        "SUDOKU OF THE DAY",
        "EASY",
        "Day 12, 2024",
        "Number of Givens: 23",
        "Time: 0.123 milliseconds",
        "Monday 2024-01-01 12:30",
        "From https://www.example.org/daily-sudoku-puzzles",
        "Rätsel der Woche,,,,,,,,")) {
      for (String form : List.of(PUZZLE + "\n", BARE, SHEET)) {
        Run run = solve(text + "\n" + form + text + "\n" + form + text);
        assertWithMessage(text).that(run.out()).isEqualTo((SOLUTION + "\n").repeat(2));
        assertThat(run.status()).isEqualTo(0);
        assertThat(run.err()).matches("<stdin>: lines 1, \\d+, \\d+: passed over as text\n");
      }
    }
  }

  @Test
  void solve_gridsOfLetters_areNoText() {
    for (String symbols : List.of("ABCDEFGHIJKLMNOP", "abcdefghijklmnopqrstuvwxy")) {
      String solution = Samples.solution(symbols);
      assertThat(solve(rows(solution, row -> row) + solution))
          .isEqualTo(Run.answering((solution + "\n").repeat(2)));
    }
    String letters = Samples.solution("wordplayz");
    assertThat(Run.of("sudoku solve --symbols wordplayz", letters).out()).isEqualTo(letters + "\n");
  }

  @Test
  void solve_labelledGrids_loseTheirLabels() {
    for (String top : List.of("ABCDEFGHI", "012345678", "123456789")) {
      for (String side : List.of("123456789", "012345678", "ABCDEFGHI")) {
        StringBuilder labelled = new StringBuilder();
        List<String> rows = SHEET.lines().toList();
        for (int row = 0; row < 9; row++) {
          labelled.append(side.charAt(row)).append(',').append(rows.get(row)).append('\n');
        }
        checkReadTwice("," + spaced(top, ",") + "\n" + labelled);
        checkReadTwice(("," + spaced(top, ",") + "\n" + labelled).replace(',', '\t'));
        checkReadTwice(labelled.toString());
      }
      checkReadTwice(spaced(top, ",") + "\n" + SHEET);
    }
    String firstRowCounts = rows(Samples.SOLUTION, row -> row);
    assertThat(solve(firstRowCounts + Samples.PUZZLE))
        .isEqualTo(Run.answering((Samples.SOLUTION + "\n").repeat(2)));
  }

  @Test
  void solve_arrays_areGrids() {
    String rows = rows(PUZZLE.replace('.', '0'), row -> "  [" + spaced(row, ", ") + "],");
    String array = "[\n" + rows.substring(0, rows.length() - 2) + "\n]";
    checkReadTwice(array);
    checkReadTwice("```json\n" + array + "\n```");
    checkReadTwice(array.replace("\n", ""));
    checkReadTwice(array.replace('[', '{').replace(']', '}') + ";");
    checkReadTwice(array.replaceAll("(\\[|, )", "$1\n").replace("]", "\n]"));
    checkReadTwice(array.replaceAll("[0-9]", "\"$0\"").replace("0", ""));
    assertThat(solve("{\n\"board\": " + array + "\n}").out()).isEqualTo(SOLUTION + "\n");
  }
}
