package dev.solvekit.cli.nonogram;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class NonogramCommandTest {
  private static final String ARCH =
      "width 3\nheight 2\nrows\n3\n1,1\ncolumns\n2\n1\n2\ngoal \"000000\"\n";
  private static final String ROOKS = "width 3\nheight 3\nrows\n1\n1\n1\ncolumns\n1\n1\n1\n";

  @Test
  void nonogram_printsThePictureAndIgnoresTheGoal() {
    assertThat(Run.of("nonogram", ARCH)).isEqualTo(Run.answering("###\n#.#\n"));
    assertThat(Run.of("nonogram", ARCH.replace("1,1", "2")))
        .isEqualTo(Run.answering("no solution\n"));
  }

  @Test
  void count_goesUpToTheLimit() {
    assertThat(Run.of("nonogram --count", ARCH)).isEqualTo(Run.answering("1\n"));
    assertThat(Run.of("nonogram --count", ROOKS)).isEqualTo(Run.answering("2\n"));
    assertThat(Run.of("nonogram --count --limit 9 --threads 2", ROOKS))
        .isEqualTo(Run.answering("6\n"));
  }

  @Test
  void outOfNodes_isStatus3() {
    String spent = "stopped: the nodes of --max-nodes are spent\n";
    assertThat(Run.of("nonogram --max-nodes 1", ROOKS))
        .isEqualTo(new Run(3, "", "solvekit: " + spent));
    assertThat(Run.of("nonogram --count --max-nodes 1", ROOKS))
        .isEqualTo(new Run(3, "", "solvekit: 0 found so far: " + spent));
  }

  @Test
  void badInput_namesTheCause() {
    assertThat(Run.of("nonogram", ARCH.replace("1,1", "2,1")))
        .isEqualTo(Run.refusing(
            "<stdin>:5:1: the clue of row 2 cannot fit: it needs 4 cells, and there are 3"));
    assertThat(Run.of("nonogram", ARCH.replace("1,1", "1a,1b")))
        .isEqualTo(Run.refusing(
            "<stdin>:5:2: this is a colour nonogram, and only black-and-white ones can be solved"));
  }

  @Test
  void svg_hasEachBlockOfTheClues(@TempDir Path folder) throws IOException {
    Path svg = folder.resolve("arch.svg");
    assertThat(Run.of("nonogram --count --svg " + svg, ARCH)).isEqualTo(Run.answering("1\n"));
    assertThat(Files.readString(svg).split("<text", -1)).hasLength(1 + 6);
  }
}
