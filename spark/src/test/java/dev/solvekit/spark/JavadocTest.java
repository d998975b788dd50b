package dev.solvekit.spark;

import dev.solvekit.testing.Snippet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class JavadocTest {
  /** The example is not run, as it names a cluster's files. */
  @Test
  void example_compiles(@TempDir Path folder) throws IOException {
    Snippet.compile(
        Snippet.inJavadoc(Path.of("src/main/java/dev/solvekit/spark/SparkGroups.java")),
        List.of("dev.solvekit.spark", "org.apache.spark.sql"),
        folder);
  }
}
