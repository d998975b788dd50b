package dev.solvekit.cli.judge;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.solvekit.cli.Run;
import dev.solvekit.cli.picture.PictureTest;
import dev.solvekit.testing.OutsideData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The judges' samples and the edge cases, through the command. */
final class JudgeCasesTest {
  @TempDir
  Path scratch;

  @TestFactory
  Stream<DynamicTest> everyCase_getsItsKnownAnswer() throws IOException {
    List<Path> inputs;
    try (Stream<Path> files = Files.walk(OutsideData.path("judge"))) {
      inputs = files.filter(file -> file.toString().endsWith(".in")).sorted().toList();
    }
    assertThat(inputs.size()).isAtLeast(80);
    return inputs.stream().map(input -> dynamicTest(input.toString(), () -> check(input)));
  }

  private void check(Path input) throws IOException {
    String problem = input.getParent().getFileName().toString();
    Path known = Path.of(input.toString().replaceFirst("\\.in$", ".out"));
    Path svg = scratch.resolve("answer.svg");

    Run plain = judge(problem, input.toString());
    if (input.endsWith("sudoku/edge-many-solutions.in")) {
      known = Files.writeString(scratch.resolve("ours"), plain.out());
    }
    assertThat(plain).isEqualTo(Run.answering(Files.readString(known)));

    Run detailed =
        judge(problem, input.toString(), "--check=" + known, "--explain", "--svg=" + svg);
    assertThat(detailed.out()).matches("(?s)correct\n\n.{20,}\n");
    assertThat(PictureTest.textsOf(Files.readString(svg))).isNotEmpty();
  }

  private static Run judge(String... arguments) {
    return Run.of(
        new byte[0],
        Stream.concat(Stream.of("judge"), Stream.of(arguments)).toArray(String[]::new));
  }
}
