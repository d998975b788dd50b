package dev.solvekit.simulation.twisty.rank;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import dev.solvekit.simulation.permutation.group.Images;
import dev.solvekit.simulation.twisty.model.PieceSet;
import dev.solvekit.simulation.twisty.model.Places;
import dev.solvekit.simulation.twisty.model.Transformation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Places between which the moves carry pieces, and the pieces that the goal has there. */
public final class Orbit {
  /** Identical pieces. {@code colour} is theirs in orientation 0, or in none if none matters. */
  record PieceClass(int colour, int count, boolean isOriented) {}

  final int[] members;
  final PieceSet set;

  /** The most numerous come last. */
  final List<PieceClass> classes;

  private final Places places;

  private Orbit(Places places, int[] members, char[] goal) {
    this.places = places;
    this.members = members;
    set = places.setOf(members[0]);
    Multiset<Integer> counts = Arrays.stream(members)
        .mapToObj(place -> upright(goal[place]))
        .collect(ImmutableMultiset.toImmutableMultiset());
    classes = counts.elementSet().stream()
        .map(colour -> new PieceClass(colour, counts.count(colour), places.isOriented(colour)))
        .sorted(Comparator.comparingInt(PieceClass::count))
        .toList();
  }

  /** Returns the orbits of the places that some move changes. */
  public static List<Orbit> allOf(MoveSet moves, char[] goal) {
    int[] labels = Images.orbitLabels(
        moves.generators.stream().map(Transformation::targets).toList(), goal.length);
    ListMultimap<Integer, Integer> members =
        MultimapBuilder.treeKeys().arrayListValues().build();
    moves.generators.stream()
        .flatMapToInt(Transformation::changedPlaces)
        .distinct()
        .sorted()
        .forEach(place -> members.put(labels[place], place));
    return members.asMap().values().stream()
        .map(orbit -> new Orbit(moves.places, Ints.toArray(orbit), goal))
        .toList();
  }

  /** Returns the colour of the same piece in orientation 0. */
  int upright(int colour) {
    return colour - places.orientationOf(colour);
  }

  /** Returns about how many ways there are to arrange and orient the pieces. */
  public double likelySize() {
    double size = orientations().map(feature -> feature.likelySize).orElse(1.0);
    int free = members.length;
    for (PieceClass pieces : classes) {
      size *= binomial(free, pieces.count);
      free -= pieces.count;
    }
    return size;
  }

  /** Returns the orientation in each place, whatever its piece, if that matters for all pieces. */
  public Optional<Feature> orientations() {
    IntUnaryOperator allAlike = colour -> set.sticker(0, places.orientationOf(colour));
    // As a rule the last orientation follows from the others.
    return classes.stream().allMatch(PieceClass::isOriented)
        ? Optional.of(
            new Feature(members, allAlike, Math.pow(set.orientations(), members.length - 1)))
        : Optional.empty();
  }

  /** Returns a family with a feature for each class of pieces: where they are. */
  public List<Feature> whereabouts(boolean withOrientation) {
    List<Feature> features = new ArrayList<>();
    // One class without orientation lies wherever the others do not.
    int implied = IntStream.range(0, classes.size())
        .filter(i -> !withOrientation || !classes.get(i).isOriented)
        .max()
        .orElse(classes.size());
    for (int i = 0; i < classes.size(); i++) {
      if (i != implied) {
        features.add(whereabouts(classes.get(i), withOrientation && classes.get(i).isOriented));
      }
    }
    return features;
  }

  private Feature whereabouts(PieceClass followed, boolean oriented) {
    double values = binomial(members.length, followed.count)
        * (oriented ? Math.pow(set.orientations(), followed.count) : 1);
    return new Feature(
        members,
        colour -> upright(colour) != followed.colour
            ? places.blank()
            : oriented ? colour : places.unoriented(colour),
        values);
  }

  private static double binomial(int n, int k) {
    double ways = 1;
    for (int i = 0; i < k; i++) {
      ways *= (n - i) / (i + 1.0);
    }
    return ways;
  }
}
