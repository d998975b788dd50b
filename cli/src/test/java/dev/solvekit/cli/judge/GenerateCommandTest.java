package dev.solvekit.cli.judge;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.solvekit.cli.Main;
import dev.solvekit.cli.Run;
import dev.solvekit.cli.judge.problems.Problem;
import dev.solvekit.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

final class GenerateCommandTest {
  private static final int SEEDS = 10;

  @ParameterizedTest
  @EnumSource
  void inputs_passStrictAndAreSeldomTrivial(Problem problem) {
    Set<String> inputs = new HashSet<>();
    int trivial = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      String input = Run.of("generate " + problem + " --seed " + seed, "").out();
      Run run = Run.of("judge --strict " + problem, input);
      assertWithMessage(run.err()).that(run.status()).isEqualTo(0);
      inputs.add(input);
      trivial += Set.of("-1\n", "0\n", "1\n").contains(run.out()) ? 1 : 0;
    }
    assertThat(inputs).hasSize(SEEDS);
    assertThat(inputs).contains(Run.of("generate " + problem + " --seed 0", "").out());
    assertThat(trivial).isAtMost(2);
  }

  @ParameterizedTest
  @CsvSource({
    "friend-network, 0",
    "gerrymandering, 5",
    "stacking-game, 4",
    "downhill, 1",
    "cubing, 1",
    "marble-escape, 3",
    "marble-escape, 4"
  })
  void theSmallestSize_passesStrict(String problem, int size) {
    String input =
        Run.of("generate " + problem + " --seed 1 --size " + size, "").out();
    assertThat(Run.of("judge --strict " + problem, input).err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "sudoku, --size=9", "friend-network, --size=100000", "gerrymandering, --size=20",
    "stacking-game, --size=12", "downhill, --size=500", "cubing, --size=1000",
    "marble-escape, --size=10", "janggi-elephant, ''"
  })
  void theLargestSize_isSolvedIn128Megabytes(String problem, String size, @TempDir Path folder)
      throws IOException {
    String input = Run.of("generate --seed 1 " + problem + " " + size, "").out();
    Path file = Files.writeString(folder.resolve("input"), input);

    assertThat(ChildJvm.run("128m", Main.class, "judge", "--strict", problem, file.toString()))
        .isEqualTo(new ChildJvm(0, Run.of("judge " + problem, input).out(), ""));
  }

  @Test
  void aSizeThatTheJudgeForbids_isRefused() {
    assertThat(Run.of("generate downhill --size 501", ""))
        .isEqualTo(Run.refusing("solvekit: --size must be from 1 to 500, not 501"));
    assertThat(Run.of("generate 16509 --size 10", "").status()).isEqualTo(2);
  }
}
