package dev.solvekit.cli.cube;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.cli.Run;
import dev.solvekit.simulation.cube.Algorithm;
import org.junit.jupiter.api.Test;

final class ScrambleCommandTest {
  @Test
  void scramble_withASeed_isTheSameOnAnyThreads() {
    Run run = Run.of("cube scramble --count 4 --seed 1", "");
    assertThat(run.out().lines().distinct().count()).isEqualTo(4);
    assertThat(run.out()).matches("(([URFDLB][2']? ?){15,21}\n){4}");
    assertThat(Run.of("cube scramble --count 4 --seed 1 --threads 2", "")).isEqualTo(run);
  }

  @Test
  void scramble_withoutASeed_differsEachTime() {
    Run run = Run.of("cube scramble --size 5", "");
    assertThat(Algorithm.parse(run.out(), 5).length()).isEqualTo(60);
    assertThat(Run.of("cube scramble --size 5", "")).isNotEqualTo(run);
  }

  @Test
  void scramble_negativeCount_isRefused() {
    assertThat(Run.of("cube scramble --count -1", ""))
        .isEqualTo(Run.refusing("solvekit: --count must be 0 or more, not -1"));
  }
}
