package dev.solvekit.cli.sudoku;

import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Shell;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for {@code --svg}, which gathers the panels of a file's first puzzles. Thread-safe. */
final class PictureOption {
  private static final int MOST_PUZZLES = 100;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Also draw the answers to the first " + MOST_PUZZLES + " puzzles.")
  private @Nullable Path file;

  private final NavigableMap<Long, List<Supplier<Picture>>> byLine = new TreeMap<>();

  boolean isWanted() {
    return file != null;
  }

  /** Takes the panels of the puzzle that starts on {@code line}. They are drawn only if shown. */
  synchronized void add(long line, List<Supplier<Picture>> panels) {
    byLine.put(line, panels);
    if (byLine.size() > MOST_PUZZLES) {
      byLine.pollLastEntry();
    }
  }

  synchronized void write(Shell shell, String title) {
    List<Supplier<Picture>> panels =
        byLine.values().stream().flatMap(List::stream).toList();
    if (file != null) {
      Picture sheet = panels.isEmpty()
          ? Picture.ofText("no puzzle was answered")
          : Picture.panels(panels.size(), panel -> panels.get(panel).get());
      shell.writeFile(file, sheet.toSvg(title));
    }
  }
}
