package dev.solvekit.cli.judge;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.cli.Main;
import dev.solvekit.cli.Run;
import dev.solvekit.cli.judge.problems.Problem;
import dev.solvekit.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Bad input to {@code judge}. In the tables, {@code /} is a line end. */
final class JudgeInputTest {
  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
          downhill        | ""                      | 1:1: expected the number of rows, found the end of the input
          downhill        | 1000000000 1000000000   | 1:12: a grid of 1000000000 x 1000000000 is past the limit of 1073741824 cells
          downhill        | 0 3                     | 1:1: expected the number of rows from 1 to 2147483647, found '0'
          downhill        | 1 2/5 4.5               | 2:3: expected a height, found '4.5'
          downhill        | 1 2/5 ٤                 | 2:3: expected a height, found '٤'
          downhill        | 1 1/99999999999999999999 | 2:1: expected a height from -2147483648 to 2147483647, found '99999999999999999999'
          downhill        | 3 2/9 8/7/5 4           | 4:4: expected a height, found the end of the input; line 3 may hold too few or too many values
          downhill        | 2 2/9 8 7/6 5           | 3:3: expected the end of the input, found '5'; line 2 may hold too few or too many values
          downhill        | 1 1/9/8                 | 3:1: expected the end of the input, found '8'
          gerrymandering  | 1000000000              | 1:1: a grid of 1000000000 x 1000000000 is past the limit of 1073741824 cells
          gerrymandering  | 3/1 -1                  | 2:3: expected a population from 0 to 2147483647, found '-1'
          marble-escape   | 2 4/R.BO/..R.           | 3:3: a second red marble; expected only the one at line 2, column 1
          marble-escape   | 1 3/RB0                 | 2:3: expected '#', '.', 'O' (the letter), 'R' or 'B', found '0'
          marble-escape   | 1 3/RB.                 | 2:4: the board has no hole; expected one 'O'
          marble-escape   | 2 4/R.BO/...            | 3:4: expected a row of 4 symbols, found 3
          marble-escape   | 1 3/RBO..               | 2:4: expected a row of 3 symbols, found 5
          marble-escape   | 1000000000 1000000000   | 1:12: a grid of 1000000000 x 1000000000 is past the limit of 1073741824 cells
          stacking-game   | 1 1/3                   | 2:1: expected a colour from 0 to 2, found '3'
          stacking-game   | 1 1/0/1 2 1             | 3:3: expected a piece's column from 1 to 1, found '2'
          stacking-game   | 1 1/0/1 1 5             | 3:5: expected a direction from 1 to 4, found '5'
          cubing          | 1/2/F+ R                | 3:4: expected a move: U, D, F, B, L or R, then + or -, found 'R'
          friend-network  | 1/2000000000/a b        | 3:4: expected a name, found the end of the input
          friend-network  | 1/2/a b/Mary Ann c      | 4:10: expected the end of the input, found 'c'; line 4 may hold too few or too many values
          janggi-elephant | 4 2/2 9                 | 2:3: expected the king's column from 0 to 8, found '9'
          janggi-elephant | 1 4/1 4                 | 2:3: the king stands on the elephant's point; expected another
          sudoku          | 1 2 10                  | 1:5: expected a digit from 0 to 9, found '10'
          sudoku          | 12345678x               | 1:9: expected a digit from 0 to 9, found 'x'
          """)
  void badInput_namesThePlaceAndTheCause(String problem, String input, String message) {
    assertThat(Run.of("judge " + problem, input.replace('/', '\n')))
        .isEqualTo(Run.refusing("<stdin>:" + message));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
          downhill        | 1 2/0 -1          | 1 | 2:1: a height must be from 1 to 10000, not 0
          gerrymandering  | 2/1 1/1 1         | no solution | 1:1: the grid's size must be from 5 to 20, not 2
          marble-escape   | 3 3/BRO/###/###   | -1 | 2:1: the whole border must be '#'
          friend-network  | 1/1/김 b          | 2 | 3:1: a name must be 1 to 20 letters from A-Z and a-z
          janggi-elephant | 0 0/3 2           | 1 | 2:3: the king must be in columns 3-5 of rows 0-2 or 7-9
          cubing          | 1/0               | www/www/www | 2:1: the number of moves must be from 1 to 1000, not 0
          stacking-game   | 4 4/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1 1 1/1 1 1/1 1 1/1 2 2 | 1 | 7:3: no two pieces may start on one square
          """)
  void inputOutsideTheJudgesLimits_isSolvedUnlessStrict(
      String problem, String input, String answer, String message) {
    String text = input.replace('/', '\n');

    assertThat(Run.of("judge " + problem, text))
        .isEqualTo(Run.answering(answer.replace('/', '\n') + "\n"));
    assertThat(Run.of("judge --strict " + problem, text))
        .isEqualTo(
            Run.refusing("<stdin>:" + message.replaceFirst(" ", " outside the judge's limits: ")));
  }

  @Test
  void clashingGivens_nameBothPlaces() {
    assertThat(Run.of("judge sudoku", "5" + ".".repeat(8) + "\n.5" + ".".repeat(70))
            .err())
        .startsWith("<stdin>:2:2: this 5 clashes with the one at line 1, column 1");
  }

  @ParameterizedTest
  @EnumSource
  void anyLayoutOfTheTokens_givesTheSameAnswer(Problem problem) {
    String clean = Run.of("generate --seed 3 " + problem, "").out();
    Run expected = Run.of("judge " + problem, clean);

    for (String untidy : new String[] {
      "\uFEFF" + clean.strip().replace("\n", " \r\n\r\n").replace(" ", "\u00A0\t"),
      clean.replace('\n', ' '),
      clean.replace(' ', '\r').replace('-', '−')
    }) {
      assertThat(Run.of("judge " + problem, untidy)).isEqualTo(expected);
    }
  }

  @Property(tries = 60)
  void inputCutAfterAnyToken_isRefused(
      @ForAll Problem problem, @ForAll @IntRange(max = 99) int percent) {
    String whole = Run.of("generate --seed 5 " + problem, "").out().strip().replace('\n', ' ');
    String cut = whole.substring(0, whole.lastIndexOf(' ', whole.length() * percent / 100) + 1);

    Run run = Run.of("judge " + problem, cut);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).matches("<stdin>:1:\\d+: expected .*, found the end of the input.*\n");
  }

  @Test
  void aLargeClaimWithNoData_isRefusedInASmallHeap(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("claim"), "30000 30000\n1 2 3");

    assertThat(ChildJvm.run("64m", Main.class, "judge", "downhill", file.toString()))
        .isEqualTo(
            new ChildJvm(2, "", file + ":2:6: expected a height, found the end of the input\n"));
  }
}
