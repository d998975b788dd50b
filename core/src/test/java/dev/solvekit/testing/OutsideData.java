package dev.solvekit.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Public instances with known answers, read in place from the folder that {@code -Dsolvekit.data}
 * names. A test that asks for them is skipped when there is no such setting.
 */
public final class OutsideData {
  private OutsideData() {}

  /** Returns whether {@code -Dsolvekit.exhaustive} asks for whole sets and the slow tests. */
  public static boolean isExhaustive() {
    return Boolean.getBoolean("solvekit.exhaustive");
  }

  /** Skips the calling test unless the run {@link #isExhaustive}. */
  public static void assumeExhaustive() {
    assumeTrue(isExhaustive(), "slow: runs with -Dsolvekit.exhaustive");
  }

  /** Returns a file or folder of the data. A relative setting starts at the project's root. */
  public static Path path(String name) {
    String folder = System.getProperty("solvekit.data", "");
    assumeTrue(!folder.isEmpty(), "needs -Dsolvekit.data=DIR");
    return Path.of(System.getProperty("solvekit.root", "")).resolve(folder).resolve(name);
  }

  public static List<String> lines(String name) {
    try {
      return Files.readAllLines(path(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns {@code size} evenly spaced items, or all of them in an exhaustive run. */
  public static <T> List<T> sample(List<T> all, int size) {
    if (isExhaustive() || all.size() <= size) {
      return all;
    }
    return IntStream.range(0, size)
        .mapToObj(i -> all.get((int) ((long) i * all.size() / size)))
        .toList();
  }
}
