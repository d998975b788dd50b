package dev.solvekit.cli.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.cli.sudoku.Samples.PUZZLE;

import dev.solvekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RateCommandTest {
  private static final String WINGED =
      Run.of("sudoku generate --seed 1 --needing xy-wing", "").out();

  @Test
  void rate_givesRatingAndHardestStep() {
    assertThat(Run.of("sudoku rate", WINGED + PUZZLE + "\n11" + ".".repeat(79)))
        .isEqualTo(Run.answering("4.2 XY-wing\n1.0 full house\nno solution\n"));
    assertThat(Run.of("sudoku rate --techniques 3.4,x-wing", WINGED).out())
        .matches("[123]\\.\\d\\+ search\n");
  }

  @Test
  void rate_explained_listsEveryStepInThePuzzlesSymbols() {
    List<String> lines = Run.of("sudoku rate --explain --symbols abcd", Samples.puzzle("abcd"))
        .out()
        .lines()
        .toList();
    assertThat(lines).hasSize(5);
    assertThat(lines.get(1))
        .isEqualTo("  1.0 full house: a has one place left in row 1, so r1c1=a");
  }

  @Test
  void svg_drawsTheSteps(@TempDir Path folder) throws IOException {
    Path svg = folder.resolve("steps.svg");
    assertThat(Run.of("sudoku rate --svg " + svg, WINGED).out()).isEqualTo("4.2 XY-wing\n");
    assertThat(Files.readString(svg)).contains("4.2 XY-wing");
    assertThat(Run.of("sudoku hint --svg " + svg, PUZZLE).status()).isEqualTo(0);
    assertThat(Files.readString(svg)).contains("by hidden single");
  }

  @Test
  void hint_withTechniques_usesThose() {
    assertThat(Run.of("sudoku hint --techniques naked-single", PUZZLE))
        .isEqualTo(Run.answering("2.3 naked single: r1c1 has one candidate left, so r1c1=1\n"));
    assertThat(Run.of("sudoku hint --techniques all", ".".repeat(16) + "\n" + "1234341221434321"))
        .isEqualTo(Run.answering("search\nsolved\n"));
  }

  @Test
  void generate_toARange_staysInIt() {
    String puzzles =
        Run.of("sudoku generate --count 5 --seed 2 --rating 2.6-3.4", "").out();
    assertThat(Run.of("sudoku rate", puzzles).out()).matches("((2\\.[6-9]|3\\.[0-4]) .*\n){5}");
  }

  @Test
  void options_thatCannotBeMet_areRefused() {
    Map.of(
            "generate --rating hard", "--rating must be a range such as 4.0-4.4, not 'hard'",
            "generate --rating 5-4", "--rating: no rating lies from 5.0 to 4.0",
            "generate --size 1 --rating 7-8", "no puzzle of this size and --rating turned up",
            "rate --techniques guessing",
                "--techniques: no technique is named 'guessing'; there are full-house,")
        .forEach((options, message) -> {
          Run run = Run.of("sudoku " + options, PUZZLE);
          assertThat(run.status()).isEqualTo(2);
          assertThat(run.err()).startsWith("solvekit: " + message);
        });
  }
}
