package dev.solvekit.simulation.twisty.search;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.twisty.rank.Coordinate;
import dev.solvekit.simulation.twisty.rank.Feature;
import dev.solvekit.simulation.twisty.rank.MoveSet;
import dev.solvekit.simulation.twisty.rank.Orbit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses pruning tables of up to a given size, so that every feature is in at least one.
 *
 * <p>A table is over two coordinates, each of which joins as many features as fit. The second
 * starts in another family than the first, so that few of the table's ranks are out of reach.
 * Features that no table has yet are taken first, and the others fill what room is left.
 */
final class TablePlanner {
  /** The coordinates of one table. */
  record Pair(Coordinate major, Coordinate minor) {
    long size() {
      return (long) major.size * minor.size;
    }
  }

  /** A coordinate may be this many times the square root of a table's size. */
  private static final int IMBALANCE = 4;

  /** A feature's value costs about as much as this many entries of a table. */
  private static final int FEATURE_COST = 64;

  private final MoveSet moves;
  private final Meter meter;
  private final long tableSize;
  private final long coordinateSize;
  private final List<Family> families = new ArrayList<>();

  TablePlanner(MoveSet moves, char[] goal, long tableSize, Meter meter) {
    this.moves = moves;
    this.meter = meter;
    this.tableSize = tableSize;
    coordinateSize = IMBALANCE * (long) Math.sqrt((double) tableSize);
    for (Orbit orbit : Orbit.allOf(moves, goal)) {
      Optional<Feature> orientations =
          orbit.orientations().filter(all -> all.likelySize <= coordinateSize);
      orientations.ifPresent(all -> addFamily(List.of(all), goal));
      // Pieces that are followed with their orientations prune more, entry for entry. But a whole
      // orbit fits a table only as the two apart.
      addFamily(orbit.whereabouts(orientations.isEmpty() || orbit.likelySize() > tableSize), goal);
    }
  }

  private void addFamily(List<Feature> features, char[] goal) {
    Family family = new Family(features.stream()
        .filter(feature ->
            feature.likelySize <= (double) Math.max(coordinateSize, tableSize / FEATURE_COST))
        .map(feature -> feature.tabulate(moves, goal, meter))
        .filter(coordinate -> coordinate.size > 1)
        .toList());
    if (family.hasNewFeature()) {
      families.add(family);
    }
  }

  List<Pair> plan() {
    List<Pair> pairs = new ArrayList<>();
    while (families.stream().anyMatch(Family::hasNewFeature)) {
      Set<Coordinate> used = new HashSet<>();
      // A large feature cannot be split, so it is placed while there is most room.
      families.sort(Comparator.comparing((Family family) -> !family.hasNewFeature())
          .thenComparingInt(family -> -family.next().size));
      Coordinate major = gather(Math.max(coordinateSize, families.get(0).next().size), used);
      families.sort(
          Comparator.comparing((Family family) -> family.features.stream().anyMatch(used::contains))
              .thenComparing(family -> !family.hasNewFeature()));
      pairs.add(new Pair(major, gather(Math.min(coordinateSize, tableSize / major.size), used)));
    }
    return pairs;
  }

  /** Joins features, family by family, until one does not fit. */
  private Coordinate gather(long limit, Set<Coordinate> used) {
    Coordinate gathered = Coordinate.constant(moves);
    for (Family family : families) {
      while (!used.contains(family.next())) {
        Coordinate joined = gathered.join(family.next(), limit, meter);
        if (joined == null) {
          if (gathered.size > 1) {
            return gathered;
          }
          break;
        }
        gathered = joined;
        used.add(family.next());
        family.taken++;
      }
    }
    return gathered;
  }

  /** Hands out its features in turn, round and round. */
  private static final class Family {
    final List<Coordinate> features;
    int taken;

    Family(List<Coordinate> features) {
      this.features = features;
    }

    boolean hasNewFeature() {
      return taken < features.size();
    }

    Coordinate next() {
      return features.get(taken % features.size());
    }
  }
}
