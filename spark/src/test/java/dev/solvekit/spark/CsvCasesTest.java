package dev.solvekit.spark;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The job on the table of cases that {@code SparkCasesTest} in {@code cli} gives the command. */
final class CsvCasesTest {
  @TempDir
  Path root;

  /** The table is read as bytes, so that an octal escape is one more. */
  @ParameterizedTest
  @CsvFileSource(
      resources = "/csv-cases.txt",
      encoding = "ISO-8859-1",
      delimiter = '|',
      quoteCharacter = '`')
  void theJob_givesTheCommandsRows_orRefuses(
      String options, String files, String rows, String refusal) throws IOException {
    JobFolder folder = new JobFolder(root);
    Path inputs = Files.createDirectory(root.resolve("in"));
    String[] texts = files.split(" \\+ ", -1);
    for (int i = 0; i < texts.length; i++) {
      Files.writeString(inputs.resolve((i + 1) + ".csv"), texts[i].translateEscapes(), ISO_8859_1);
    }
    String commandLine = "@/in --from csv -o @/out " + options;
    if (refusal != null) {
      folder.assertRefused(commandLine, refusal);
    } else {
      assertThat(folder.run(commandLine)).startsWith("0 ");
      assertThat(folder.rowsIn("out", "name,group,size", ISO_8859_1))
          .isEqualTo(rows.translateEscapes());
    }
  }
}
