package dev.solvekit.simulation.twisty.model;

import dev.solvekit.simulation.permutation.group.Images;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a move does: for each place that it changes, where the piece goes and how it twists. */
public final class Transformation {
  private final Places places;
  private final char[] from;
  private final char[] to;
  private final byte[] twists;

  /** Takes for every place the one that its piece goes to, and the twist that it gets. */
  Transformation(Places places, int[] targets, int[] allTwists) {
    this.places = places;
    int[] changed = IntStream.range(0, targets.length)
        .filter(place -> targets[place] != place || allTwists[place] != 0)
        .toArray();
    from = new char[changed.length];
    to = new char[changed.length];
    twists = new byte[changed.length];
    for (int i = 0; i < changed.length; i++) {
      from[i] = (char) changed[i];
      to[i] = (char) targets[changed[i]];
      twists[i] = (byte) allTwists[changed[i]];
    }
  }

  /** Makes the move in place, and allocates nothing. {@code scratch} is as long as the position. */
  public void apply(char[] position, char[] scratch) {
    for (int i = 0; i < from.length; i++) {
      scratch[i] = places.twisted(position[from[i]], twists[i]);
    }
    for (int i = 0; i < to.length; i++) {
      position[to[i]] = scratch[i];
    }
  }

  /** Returns for every place the one that its piece goes to. */
  public int[] targets() {
    int[] targets = Images.identity(places.count());
    for (int i = 0; i < from.length; i++) {
      targets[from[i]] = to[i];
    }
    return targets;
  }

  /** Returns for every place the twist of the piece that leaves it. */
  public int[] twists() {
    int[] all = new int[places.count()];
    for (int i = 0; i < from.length; i++) {
      all[from[i]] = twists[i];
    }
    return all;
  }

  /** Returns the places whose pieces move or twist. */
  public IntStream changedPlaces() {
    return IntStream.range(0, from.length).map(i -> from[i]);
  }

  /** Returns the permutation that does the same to {@link Places#stickerColours}. */
  public int[] stickerImages() {
    int[] images = Images.identity(places.stickers());
    for (int i = 0; i < from.length; i++) {
      PieceSet set = places.setOf(from[i]);
      for (int side = 0; side < set.orientations(); side++) {
        images[set.sticker(from[i] - set.firstPlace(), (side + twists[i]) % set.orientations())] =
            set.sticker(to[i] - set.firstPlace(), side);
      }
    }
    return images;
  }

  /** Returns this move done {@code exponent} times, or undone if that is negative. */
  public Transformation power(int exponent) {
    int[] images = Images.power(stickerImages(), exponent);
    int[] targets = Images.identity(places.count());
    int[] allTwists = new int[places.count()];
    for (char place : from) {
      PieceSet set = places.setOf(place);
      int image = images[set.sticker(place - set.firstPlace(), 0)] - set.firstSticker();
      targets[place] = set.firstPlace() + image / set.orientations();
      allTwists[place] = Math.floorMod(-image, set.orientations());
    }
    return new Transformation(places, targets, allTwists);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Transformation move
        && Arrays.equals(from, move.from)
        && Arrays.equals(to, move.to)
        && Arrays.equals(twists, move.twists);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(to);
  }
}
