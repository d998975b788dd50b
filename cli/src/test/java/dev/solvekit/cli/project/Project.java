package dev.solvekit.cli.project;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The project's own files, for tests that look across the modules. */
public final class Project {
  public static final Path ROOT = Path.of(System.getProperty("solvekit.root", ".."));

  /** The folder of each library module. */
  static final Map<String, String> MODULES = Map.of(
      "core", "core",
      "backtracking", "search/backtracking",
      "statespace", "search/statespace",
      "dp", "search/dp",
      "unionfind", "unionfind",
      "simulation", "simulation",
      "geometry", "geometry");

  private Project() {}

  static Set<String> exportedPackages() {
    return MODULES.values().stream()
        .flatMap(folder -> read(ROOT.resolve(folder).resolve("api.txt")).lines())
        .filter(line -> line.startsWith("package "))
        .map(line -> line.substring("package ".length()))
        .collect(toSet());
  }

  public static List<Path> filesUnder(String folder, String ending) {
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
