package dev.solvekit.cli.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.solvekit.cli.sudoku.Samples.PUZZLE;
import static dev.solvekit.cli.sudoku.Samples.SOLUTION;
import static dev.solvekit.cli.sudoku.Samples.rows;
import static dev.solvekit.cli.sudoku.Samples.spaced;

import dev.solvekit.cli.Run;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class PuzzleFormatsTest {
  private static final String ZEROS = PUZZLE.replace('.', '0');
  private static final String BARE = rows(PUZZLE, row -> row);
  private static final String HEX = "0123456789ABCDEF";
  private static final String ONE_TO_G = "123456789ABCDEFG";

  private static Run solve(String input) {
    return Run.of("sudoku solve", input);
  }

  @Test
  void solve_everyFormOfAClassicPuzzle_givesTheSameLine() {
    String framed = rows(PUZZLE, row -> " |" + row.replaceAll("(...)", "$1|"));
    for (String form : List.of(
        PUZZLE,
        ZEROS,
        "# heading\n\n17 " + PUZZLE + " 11.4 # hard",
        "0000183b305c\t" + ZEROS + "  1.2",
        "\"a-7\";\"" + PUZZLE + "\";ED=11.9/1.2/1.2",
        PUZZLE + "," + SOLUTION,
        spaced(ZEROS, " "),
        spaced(ZEROS, ","),
        rows(PUZZLE, row -> row).replace('\n', ' '),
        BARE,
        BARE.replace("\n", "\r\n\r\n"),
        "Grid 01\n" + rows(ZEROS, row -> row),
        "#A someone\n[Puzzle]\n" + BARE + "[State]\n" + rows(SOLUTION, row -> row) + "[Puzzle]",
        rows(ZEROS, row -> spaced(row, " ")),
        rows(ZEROS, row -> spaced(row, "\t") + "\t"),
        rows(PUZZLE, row -> spaced(row, ",").replace(".", "")),
        " *-----------*\n" + framed.replaceAll("((.*\n){3})", "$1 |---+---+---|\n"),
        framed.replace('|', '\u2502'))) {
      assertWithMessage(form)
          .that(solve(form + "\n" + form))
          .isEqualTo(Run.answering((SOLUTION + "\n").repeat(2)));
    }
  }

  @Test
  void solve_csv_takesTheNamedColumn() {
    for (String table : List.of(
        "puzzle,solution\n" + PUZZLE + "," + SOLUTION,
        "quizzes,solutions\n" + ZEROS + ",\n,\n",
        "sep=;\n\"Solution\";\"Source\";\"Puzzle\"\n\"x\";\"a;b #1\";=\"" + ZEROS + "\"",
        "Puzzle\n'" + ZEROS)) {
      assertWithMessage(table).that(solve(table)).isEqualTo(Run.answering(SOLUTION + "\n"));
    }
  }

  @Test
  void solve_otherSizes_answersInTheInputsSymbols() {
    for (String symbols : List.of(
        "1234", ONE_TO_G, HEX, "0123456789abcdef", "ABCDEFGHIJKLMNOP", ONE_TO_G + "HIJKLMNOP")) {
      String puzzle = Samples.puzzle(symbols);
      String solution = Samples.solution(symbols) + "\n";
      assertWithMessage(symbols)
          .that(solve(puzzle + "\n" + solution + "\n7 " + puzzle + "\n"
              + rows(puzzle, row -> spaced(row, " "))))
          .isEqualTo(Run.answering(solution.repeat(4)));
    }
    assertThat(solve(rows(Samples.puzzle(HEX), row -> row)).out())
        .isEqualTo(Samples.solution(HEX) + "\n");
    assertThat(solve((Samples.puzzle("1234") + "\n").repeat(16)).out().lines()).hasSize(16);
  }

  @Test
  void solve_zeroThatCouldBeEither_asksWhich() {
    String zeros = Samples.puzzle(ONE_TO_G).replace('.', '0');
    Run answer = Run.answering(Samples.solution(ONE_TO_G) + "\n");
    assertThat(solve(zeros)).isEqualTo(answer);
    assertThat(solve(zeros.replace('G', '0')))
        .isEqualTo(new Run(
            2,
            "invalid\n",
            "<stdin>:1:1: '0' could be a blank or a digit; say which" + " with --symbols "
                + ONE_TO_G + " or --symbols " + HEX + "\n"));
    assertThat(Run.of("sudoku solve --symbols " + ONE_TO_G, zeros.replace('G', '0')))
        .isEqualTo(answer);
  }

  @Test
  void solve_oneBadPuzzle_keepsTheOthersInPlace() {
    Map.of(
            PUZZLE.substring(1) + "," + SOLUTION,
            "1:81: expected 81 cells, found 80",
            "id " + PUZZLE.replaceFirst("3", "?"),
            "1:6: expected one of 123456789 or '.', found '?'",
            PUZZLE + "5",
            "1:82: expected the grid to end after 81 cells, found '5'",
            "no solution",
            "1:1: expected one of 123456789 or '.', found 'n'",
            BARE.substring(1),
            "1:1: expected 9 cells in this row, found 8",
            BARE.substring(10),
            "1:1: expected 9 rows in this grid, found 8",
            BARE.replaceFirst("\n4", "\n\nx"),
            "3:1: expected one of 123456789 or '.', found 'x'")
        .forEach((bad, message) -> assertWithMessage(bad)
            .that(solve(bad + "\n" + BARE + "\n" + PUZZLE))
            .isEqualTo(new Run(
                2, "invalid\n" + (SOLUTION + "\n").repeat(2), "<stdin>:" + message + "\n")));
  }

  @Test
  void solve_damagedCsv_saysWhat() {
    assertThat(solve("id,puzzle\n1,4.30021E+78\n2\n"))
        .isEqualTo(new Run(2, "invalid\ninvalid\n", """
            <stdin>:2:3: a spreadsheet has rounded this puzzle to a number; save the column as text
            <stdin>:3:2: expected a puzzle in column 2, found the end of the line
            """));
    assertThat(solve("# nothing\n"))
        .isEqualTo(Run.refusing("<stdin>:1:1: expected a puzzle, found none"));
  }
}
