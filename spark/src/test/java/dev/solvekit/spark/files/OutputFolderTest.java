package dev.solvekit.spark.files;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class OutputFolderTest {
  private final Configuration hadoop = new Configuration();

  @TempDir
  Path root;

  private OutputFolder overOldOutput() throws IOException {
    Files.writeString(Files.createDirectory(root.resolve("out")).resolve("old.csv"), "old");
    return OutputFolder.of(root + "/out", true, hadoop);
  }

  private void assertOnlyOldOutput() throws IOException {
    assertThat(root.toFile().list()).asList().containsExactly("out");
    assertThat(Files.readString(root.resolve("out/old.csv"))).isEqualTo("old");
  }

  @Test
  void write_thatFailsHalfWay_leavesTheOldOutput() throws IOException {
    try (OutputFolder folder = overOldOutput()) {
      assertThrows(
          IllegalStateException.class,
          () -> folder.write(path -> {
            assertThat(new File(URI.create(path + "/half")).mkdirs()).isTrue();
            throw new IllegalStateException("the disk is full");
          }));
    }
    assertOnlyOldOutput();
  }

  @Test
  void commit_thatCannotRenameTheNewOutput_putsTheOldOneBack() throws IOException {
    try (OutputFolder folder = overOldOutput()) {
      assertThrows(IOException.class, () -> folder.commit(InputFiles.of(List.of(), hadoop)));
    }
    assertOnlyOldOutput();
  }

  @Test
  void commit_afterSomeoneElseMadeTheOutput_replacesNothing() throws IOException {
    try (OutputFolder folder = OutputFolder.of(root + "/out", false, hadoop)) {
      overOldOutput().close();
      assertThrows(
          IllegalArgumentException.class, () -> folder.commit(InputFiles.of(List.of(), hadoop)));
    }
    assertOnlyOldOutput();
  }
}
