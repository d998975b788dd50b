package dev.solvekit.simulation.permutation.group;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.primitives.Ints;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses the order in which points are put home.
 *
 * <p>Points with rare colours go first, as a search has few choices for them. Among equals, the
 * next is one that the fewest of the generators still unspoilt would move. That builds blocks, as
 * people do on a cube, and leaves short words for the late levels.
 */
final class BaseOrder {
  /** What the choice knows of a point. */
  private record Kind(int sameColour, BitSet movedBy) {
    int spoils(BitSet unspoilt) {
      return (int) movedBy.stream().filter(unspoilt::get).count();
    }
  }

  private BaseOrder() {}

  /** Returns the points that some generator moves. */
  static int[] of(List<int[]> generators, int[] colours, Meter meter) {
    ListMultimap<Kind, Integer> points = pointsByKind(generators, colours, meter);
    List<Kind> left = new ArrayList<>(points.keySet());
    BitSet unspoilt = new BitSet();
    unspoilt.set(0, generators.size());
    Comparator<Kind> sooner =
        Comparator.comparingInt(Kind::sameColour).thenComparingInt(kind -> kind.spoils(unspoilt));
    List<Integer> order = new ArrayList<>();
    while (!left.isEmpty()) {
      meter.check();
      left.sort(sooner);
      Kind next = left.remove(0);
      unspoilt.andNot(next.movedBy);
      order.addAll(points.get(next));
    }
    return Ints.toArray(order);
  }

  private static ListMultimap<Kind, Integer> pointsByKind(
      List<int[]> generators, int[] colours, Meter meter) {
    int[] counts = new int[colours.length == 0 ? 0 : Ints.max(colours) + 1];
    for (int colour : colours) {
      counts[colour]++;
    }
    ListMultimap<Kind, Integer> points =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (int point = 0; point < colours.length; point++) {
      meter.tick();
      BitSet movedBy = new BitSet();
      for (int generator = 0; generator < generators.size(); generator++) {
        movedBy.set(generator, generators.get(generator)[point] != point);
      }
      if (!movedBy.isEmpty()) {
        points.put(new Kind(counts[colours[point]], movedBy), point);
      }
    }
    return points;
  }
}
