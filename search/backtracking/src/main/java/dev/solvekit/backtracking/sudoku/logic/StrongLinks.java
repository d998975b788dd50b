package dev.solvekit.backtracking.sudoku.logic;

import com.google.common.primitives.Ints;
import dev.solvekit.backtracking.sudoku.logic.Finding.Link;
import dev.solvekit.backtracking.sudoku.logic.Units.Overlap;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A short chain of one digit: skyscrapers, kites, turbot fish and their longer kin. A strong link
 * is a unit in which the digit lies at one of two ends. Each link's far end sees the next one's
 * near end, so the digit lies at an end of the whole chain, and leaves whatever sees both. An end
 * is a cell, or a group of cells that share a second unit, as in an empty rectangle.
 *
 * @param length the number of strong links
 * @param shapes the chains to find
 */
public record StrongLinks(int length, Set<Shape> shapes) implements Finder {
  /** What a chain's links look like, simplest first. */
  public enum Shape {
    /** All in rows, or all in columns. */
    PARALLEL(0),
    /** In rows and columns. */
    CROSSING(1),
    /** Some in a box. */
    THROUGH_BOX(1),
    /** Some with a group for an end. */
    GROUPED(3);

    private final int tenths;

    Shape(int tenths) {
      this.tenths = tenths;
    }
  }

  /** Some cells, and the other places of the digit that see them all. */
  @SuppressWarnings("ArrayRecordComponent") // Ends are never compared.
  private record End(int[] cells, BitSet seenFrom) {
    boolean sees(End other) {
      for (int cell : other.cells) {
        if (!seenFrom.get(cell)) {
          return false;
        }
      }
      return true;
    }
  }

  private record StrongLink(int unit, End near, End far) {}

  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    Finding best = null;
    for (int digit = 1; digit <= marks.units().size(); digit++) {
      best = Finding.simpler(best, new Search(marks, digit).run(meter));
      if (best != null && best.surcharge() == 0) {
        break;
      }
    }
    return best;
  }

  /** Lists each strong link twice, once from each end. */
  private List<StrongLink> linksOf(Marks marks, int digit) {
    List<StrongLink> links = new ArrayList<>();
    Units units = marks.units();
    for (int unit = 0; unit < units.count(); unit++) {
      int places = units.hasEveryDigit(unit) ? marks.places(unit, digit) : 0;
      for (int part : splits(units, unit, places)) {
        End one = end(marks, digit, units.cellsAt(unit, part));
        End other = end(marks, digit, units.cellsAt(unit, places ^ part));
        links.add(new StrongLink(unit, one, other));
        links.add(new StrongLink(unit, other, one));
      }
    }
    return links;
  }

  /** Returns one end's places, for each way to split {@code places} into two ends. */
  private List<Integer> splits(Units units, int unit, int places) {
    if (Integer.bitCount(places) == 2) {
      return List.of(Integer.lowestOneBit(places));
    }
    if (Integer.bitCount(places) < 2 || !shapes.contains(Shape.GROUPED)) {
      return List.of();
    }
    List<Integer> parts = new ArrayList<>();
    for (Overlap overlap : units.overlaps(unit)) {
      int part = places & overlap.placesHere();
      int rest = places ^ part;
      if (Integer.bitCount(part) > 1 && isEnd(units, unit, rest) && !parts.contains(rest)) {
        parts.add(part);
      }
    }
    return parts;
  }

  private static boolean isEnd(Units units, int unit, int places) {
    for (Overlap overlap : units.overlaps(unit)) {
      if ((places & ~overlap.placesHere()) == 0) {
        return places != 0;
      }
    }
    return false;
  }

  private static End end(Marks marks, int digit, int[] cells) {
    return new End(cells, marks.seeingAll(digit, cells));
  }

  /** Tries every chain of one digit's links, depth first. Sets of links are sets of indices. */
  private final class Search {
    private final Marks marks;
    private final int digit;
    private final List<StrongLink> links;

    /** By link: those that can come next. */
    private final BitSet[] followers;

    private final List<StrongLink> chain = new ArrayList<>();
    private @Nullable Finding best;

    Search(Marks marks, int digit) {
      this.marks = marks;
      this.digit = digit;
      this.links = linksOf(marks, digit);
      this.followers = new BitSet[links.size()];
      Arrays.setAll(followers, i -> where(next -> links.get(i).far().sees(next.near())));
    }

    private BitSet where(Predicate<StrongLink> test) {
      BitSet found = new BitSet();
      for (int i = 0; i < links.size(); i++) {
        if (test.test(links.get(i))) {
          found.set(i);
        }
      }
      return found;
    }

    @Nullable
    Finding run(Meter meter) {
      for (int first = 0; first < links.size(); first++) {
        if (!followers[first].isEmpty()) {
          meter.check();
          BitSet seenFromTip = links.get(first).near().seenFrom();
          add(first, where(last -> last.far().seenFrom().intersects(seenFromTip)));
        }
      }
      return best;
    }

    /** The chain removes something if it ends with one of the {@code closers}. */
    private void add(int link, BitSet closers) {
      chain.add(links.get(link));
      BitSet next = followers[link];
      if (chain.size() == length) {
        offer();
      } else if (chain.size() < length - 1 || next.intersects(closers)) {
        for (int i = next.nextSetBit(0); i >= 0; i = next.nextSetBit(i + 1)) {
          if ((chain.size() < length - 1 || closers.get(i))
              && !hasUnit(links.get(i).unit())) {
            add(i, closers);
          }
        }
      }
      chain.remove(chain.size() - 1);
    }

    private boolean hasUnit(int unit) {
      for (StrongLink link : chain) {
        if (link.unit() == unit) {
          return true;
        }
      }
      return false;
    }

    private void offer() {
      Shape shape = shapeOf(marks.units(), chain);
      int surcharge = shape.tenths - Collections.min(shapes).tenths;
      if (shapes.contains(shape) && (best == null || surcharge < best.surcharge())) {
        best = conclude(marks, digit, chain).plus(surcharge);
      }
    }
  }

  private static Finding conclude(Marks marks, int digit, List<StrongLink> chain) {
    List<int[]> ends = new ArrayList<>();
    chain.forEach(
        link -> Collections.addAll(ends, link.near().cells(), link.far().cells()));
    List<Link> links = new ArrayList<>();
    for (int i = 1; i < ends.size(); i++) {
      int from = Candidates.of(ends.get(i - 1)[0], digit);
      links.add(new Link(from, Candidates.of(ends.get(i)[0], digit), i % 2 == 1));
    }
    int[] tips = Ints.concat(ends.get(0), ends.get(ends.size() - 1));
    int[] units = chain.stream().mapToInt(StrongLink::unit).toArray();
    return Finding.removing(
            marks.listSeeingAll(digit, tips),
            marks.list(
                1 << digit,
                ends.stream().flatMapToInt(Arrays::stream).distinct().toArray()),
            say -> "the places of " + say.digit(digit) + " in " + say.units(units)
                + " put it in one of " + say.cells(tips))
        .in(units)
        .linkedBy(links);
  }

  private static Shape shapeOf(Units units, List<StrongLink> chain) {
    if (chain.stream()
        .anyMatch(link -> link.near().cells().length + link.far().cells().length > 2)) {
      return Shape.GROUPED;
    }
    if (chain.stream().anyMatch(link -> !units.isLine(link.unit()))) {
      return Shape.THROUGH_BOX;
    }
    long rows = chain.stream().filter(link -> units.isRow(link.unit())).count();
    return rows == 0 || rows == chain.size() ? Shape.PARALLEL : Shape.CROSSING;
  }
}
