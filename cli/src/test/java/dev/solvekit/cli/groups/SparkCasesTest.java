package dev.solvekit.cli.groups;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The command on the table of cases that {@code CsvCasesTest} in {@code spark} gives the job. */
final class SparkCasesTest {
  @TempDir
  Path folder;

  @ParameterizedTest
  @CsvFileSource(
      files = "../spark/src/test/resources/csv-cases.txt",
      encoding = "ISO-8859-1",
      delimiter = '|',
      quoteCharacter = '`')
  void theCommand_givesTheRowsOfTheTable(String options, String inputs, String expected)
      throws IOException {
    List<String> arguments = new ArrayList<>(List.of(("groups " + options).split(" ", -1)));
    for (String bytes : inputs.split(" \\+ ", -1)) {
      Path file = Files.createTempFile(folder, "", ".csv");
      arguments.add(
          Files.writeString(file, bytes.translateEscapes(), ISO_8859_1).toString());
    }
    Run run = Run.of(new byte[0], arguments.toArray(String[]::new));
    boolean isRefused = expected.equals("refused");
    assertWithMessage("%s", run).that(run.status()).isEqualTo(isRefused ? 2 : 0);
    List<String> rows = new String(run.out().getBytes(UTF_8), ISO_8859_1)
        .lines()
        .skip(1)
        .sorted()
        .toList();
    assertThat(String.join(" ", rows)).isEqualTo(isRefused ? "" : expected.translateEscapes());
  }
}
