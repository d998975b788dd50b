package dev.solvekit.cli.cube;

import com.google.common.base.Ascii;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.simulation.cube.Cube;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The cubes of one picture, in the order of the input. It keeps the first ones and the last, which
 * is all that a picture of many panels shows. Thread-safe.
 */
final class NetSheet {
  private static final int CAPTION_LENGTH = 32;

  private record Panel(long line, int step, String caption, Cube cube) {
    Picture picture() {
      return CubeNet.picture(cube).captioned(caption);
    }
  }

  private final NavigableSet<Panel> kept =
      new TreeSet<>(Comparator.comparingLong(Panel::line).thenComparingInt(Panel::step));
  private int count;

  synchronized void add(long line, int step, String caption, Cube cube) {
    kept.add(new Panel(line, step, Ascii.truncate(caption, CAPTION_LENGTH, "..."), cube));
    if (kept.size() > Picture.MAX_PANELS) {
      kept.remove(kept.lower(kept.last()));
    }
    count++;
  }

  synchronized String toSvg(String title) {
    List<Panel> panels = List.copyOf(kept);
    return Picture.panels(
            count, panel -> panels.get(Math.min(panel, panels.size() - 1)).picture())
        .toSvg(title);
  }
}
