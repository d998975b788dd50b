package dev.solvekit.benchmarks.unionfind;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Random pairs over as many names of 8 to 20 letters. Each mention is a string of its own with no
 * hash code yet, as when it was just read.
 */
public record NamePairs(List<String> first, List<String> second) {
  /** Returns the same {@code count} pairs on every call. */
  public static NamePairs random(int count) {
    SplittableRandom random = new SplittableRandom(1);
    NamePairs pairs = new NamePairs(new ArrayList<>(count), new ArrayList<>(count));
    for (int i = 0; i < count; i++) {
      pairs.first.add(name(random.nextInt(count)));
      pairs.second.add(name(random.nextInt(count)));
    }
    return pairs;
  }

  /** Writes the pairs of {@link #random} as CSV. The arguments are their number and the file. */
  public static void main(String[] arguments) throws IOException {
    write(Integer.parseInt(arguments[0]), Path.of(arguments[1]));
  }

  static void write(int count, Path file) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < count; i++) {
        out.write(name(random.nextInt(count)) + "," + name(random.nextInt(count)) + "\n");
      }
    }
  }

  private static String name(int number) {
    SplittableRandom random = new SplittableRandom(number);
    return letters(random, random.nextInt(8, 21));
  }

  static String letters(SplittableRandom random, int length) {
    byte[] letters = new byte[length];
    for (int i = 0; i < length; i++) {
      letters[i] = (byte) ('a' + random.nextInt(26));
    }
    return new String(letters, US_ASCII);
  }

  public int count() {
    return first.size();
  }
}
