package dev.solvekit.cli.sudoku;

import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.sudoku.read.Variant;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.CharGrid;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for the options that change a Sudoku's rules or symbols. */
final class VariantOptions {
  private static final Pattern BOX = Pattern.compile("([0-9]{1,2})[xX\u00D7]([0-9]{1,2})");

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "Rows of the grid, up to 25. Default: as read, or 9 to generate.")
  private @Nullable Integer size;

  @Option(
      names = "--box",
      paramLabel = "RxC",
      description = "Boxes of R rows and C columns. Default: the squarest, such as 2x3 for 6.")
  private @Nullable String box;

  @Option(
      names = "--regions",
      paramLabel = "FILE",
      description = "Jigsaw regions in place of boxes: a grid with one symbol for each.")
  private @Nullable String regionsFile;

  @Option(names = "--diagonal", description = "Both long diagonals hold each digit once too.")
  private boolean diagonal;

  @Option(
      names = "--symbols",
      paramLabel = "TEXT",
      description = "The digits' symbols in order, such as 0123456789ABCDEF.")
  private @Nullable String symbols;

  Variant variant(Shell shell) {
    SudokuLayout layout = layout(shell);
    if (layout != null && size != null && size != layout.size()) {
      throw CommandFailure.usage(
          "--size is " + size + ", but the boxes or regions have " + layout.size() + " cells");
    }
    if (symbols != null) {
      try {
        layout = layout == null ? SudokuLayout.ofSize(symbols.length()) : layout;
        SudokuGrid.empty(layout).format(symbols);
      } catch (IllegalArgumentException refused) {
        throw CommandFailure.usage("--symbols: " + refused.getMessage());
      }
    }
    return new Variant(layout, diagonal, symbols);
  }

  private @Nullable SudokuLayout layout(Shell shell) {
    if (box != null && regionsFile != null) {
      throw CommandFailure.usage("--box and --regions cannot go together");
    }
    if (regionsFile != null) {
      return shell.read(regionsFile, input -> {
        String text = input.readAll();
        return new Line(1, text)
            .parse(0, text.length(), drawing -> SudokuLayout.jigsaw(CharGrid.parse(drawing)));
      });
    }
    if (box != null) {
      return boxes(box);
    }
    return size == null
        ? null
        : SudokuLayout.ofSize((int) Options.inRange("--size", size, 1, Variant.MAX_SIZE));
  }

  private static SudokuLayout boxes(String shape) {
    Matcher sides = BOX.matcher(shape);
    if (!sides.matches()) {
      throw CommandFailure.usage("--box must be rows x columns, such as 2x3, not '" + shape + "'");
    }
    try {
      return SudokuLayout.boxes(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    } catch (IllegalArgumentException refused) {
      throw CommandFailure.usage("--box: " + refused.getMessage());
    }
  }
}
