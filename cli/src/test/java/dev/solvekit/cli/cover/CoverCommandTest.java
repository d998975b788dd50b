package dev.solvekit.cli.cover;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.cli.Run;
import org.junit.jupiter.api.Test;

final class CoverCommandTest {
  private static final String TWO_WAYS = "| note\r\na b | x\r\na x:1\r\nb  x:2\r\nb x:1\r\na b\r\n";

  @Test
  void cover_printsEachSolutionsOptions() {
    assertThat(Run.of("cover", TWO_WAYS)).isEqualTo(Run.answering("a x:1\nb x:1\n\na b\n"));
    assertThat(Run.of("cover --threads 2", TWO_WAYS)).isEqualTo(Run.of("cover", TWO_WAYS));
    assertThat(Run.of("cover --limit 1", TWO_WAYS)).isEqualTo(Run.answering("a x:1\nb x:1\n"));
  }

  @Test
  void count_goesUpToTheLimit() {
    assertThat(Run.of("cover --count", TWO_WAYS)).isEqualTo(Run.answering("2\n"));
    assertThat(Run.of("cover --count --limit 1", TWO_WAYS)).isEqualTo(Run.answering("1\n"));
    assertThat(Run.of("cover --count", " | x\n")).isEqualTo(Run.answering("1\n"));
  }

  @Test
  void cover_noSolution_isAnAnswer() {
    assertThat(Run.of("cover", "a b\na")).isEqualTo(new Run(0, "", "no solution\n"));
    assertThat(Run.of("cover --count", "a b\na")).isEqualTo(Run.answering("0\n"));
  }

  @Test
  void cover_outOfNodes_saysHowFarItCame() {
    String stop = "solvekit: 1 found so far: stopped: the nodes of --max-nodes are spent\n";
    assertThat(Run.of("cover --max-nodes 2", TWO_WAYS))
        .isEqualTo(new Run(3, "a x:1\nb x:1\n", stop));
    assertThat(Run.of("cover --count --max-nodes 2", TWO_WAYS)).isEqualTo(new Run(3, "", stop));
  }

  @Test
  void cover_badInput_isRefusedByName() {
    assertThat(Run.of("cover", "a\n\na q"))
        .isEqualTo(Run.refusing("<stdin>:3:3: item 'q' is not in the line of items"));
    assertThat(Run.of("cover --limit 0", TWO_WAYS))
        .isEqualTo(Run.refusing("solvekit: --limit must be 1 or more, not 0"));
  }
}
