package dev.solvekit.simulation.twisty.rank;

import com.google.common.math.LongMath;
import dev.solvekit.simulation.twisty.model.Places;
import dev.solvekit.simulation.twisty.rank.Orbit.PieceClass;
import java.util.Arrays;

/**
 * Ranks all arrangements of an orbit by arithmetic, where a move table would be too large. Each
 * class of pieces gives a digit: its places among those that earlier classes left free, in the
 * combinatorial number system (D. H. Lehmer, "The machine tools of combinatorics", 1964). Then each
 * orientation that matters gives one. A rank takes time linear in the pieces.
 *
 * <p>Sets of places are bits of a {@code long}. Not thread-safe.
 */
final class OrbitRanking implements Factor {
  static final int MAX_PLACES = Long.SIZE - 1;

  private static final long[][] BINOMIALS = new long[MAX_PLACES + 1][MAX_PLACES + 2];

  static {
    for (int n = 0; n <= MAX_PLACES; n++) {
      for (int k = 0; k <= n; k++) {
        BINOMIALS[n][k] = LongMath.binomial(n, k);
      }
    }
  }

  private final Orbit orbit;
  private final MoveSet moves;
  private final Places places;
  private final long solved;
  private final long size;

  /** By class, the number of values of its digit. */
  private final long[] radices;

  /** By colour, its class and its orientation. */
  private final byte[] classOf;

  private final byte[] orientationOf;
  private final long[] placesOfClass;
  private final char[] position;
  private final char[] moved;
  private final char[] scratch;

  /** The orbit has at most {@link #MAX_PLACES}. The size is saturated if it overflows. */
  OrbitRanking(Orbit orbit, MoveSet moves, char[] goal) {
    this.orbit = orbit;
    this.moves = moves;
    places = moves.places;
    radices = new long[orbit.classes.size()];
    placesOfClass = new long[radices.length];
    classOf = new byte[places.colours()];
    orientationOf = new byte[places.colours()];
    long product = 1;
    for (int i = 0, free = orbit.members.length; i < radices.length; i++) {
      PieceClass pieces = orbit.classes.get(i);
      int ways = pieces.isOriented() ? orbit.set.orientations() : 1;
      for (int way = 0; way < ways; way++) {
        classOf[pieces.colour() + way] = (byte) i;
        orientationOf[pieces.colour() + way] = (byte) way;
      }
      radices[i] = BINOMIALS[free][pieces.count()];
      free -= pieces.count();
      product = LongMath.saturatedMultiply(product, radices[i]);
      product = LongMath.saturatedMultiply(product, LongMath.saturatedPow(ways, pieces.count()));
    }
    size = product;
    position = goal.clone();
    moved = goal.clone();
    scratch = goal.clone();
    solved = rank(goal);
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public long solved() {
    return solved;
  }

  @Override
  public void addNeighbours(long value, long weight, long[] ranks) {
    unrank(value);
    for (int move = 0; move < ranks.length; move++) {
      System.arraycopy(position, 0, moved, 0, moved.length);
      moves.get(move).effect().apply(moved, scratch);
      ranks[move] += weight * rank(moved);
    }
  }

  private long rank(char[] colours) {
    Arrays.fill(placesOfClass, 0);
    long rank = 0;
    for (int i = orbit.members.length - 1; i >= 0; i--) {
      char colour = colours[orbit.members[i]];
      placesOfClass[classOf[colour]] |= 1L << i;
      if (places.isOriented(colour)) {
        rank = rank * orbit.set.orientations() + orientationOf[colour];
      }
    }
    // The places that are free for a class are its own and those of the later ones.
    long free = 0;
    for (int i = radices.length - 1; i >= 0; i--) {
      free |= placesOfClass[i];
      rank *= radices[i];
      int taken = 0;
      for (long left = placesOfClass[i]; left != 0; left &= left - 1) {
        rank += BINOMIALS[Long.bitCount(free & (Long.lowestOneBit(left) - 1))][++taken];
      }
    }
    return rank;
  }

  private void unrank(long rank) {
    long rest = rank;
    long free = (1L << orbit.members.length) - 1;
    for (int i = 0; i < radices.length; i++) {
      free = placeClass(orbit.classes.get(i), rest % radices[i], free);
      rest /= radices[i];
    }
    for (int place : orbit.members) {
      if (places.isOriented(position[place])) {
        position[place] += (char) (rest % orbit.set.orientations());
        rest /= orbit.set.orientations();
      }
    }
  }

  /** Puts the pieces into the free places that {@code digit} picks, and returns the others. */
  private long placeClass(PieceClass pieces, long digit, long free) {
    long rest = digit;
    long stillFree = free;
    int toPlace = pieces.count();
    for (long left = free; toPlace > 0; ) {
      long highest = Long.highestOneBit(left);
      left ^= highest;
      long skipped = BINOMIALS[Long.bitCount(left)][toPlace];
      if (skipped <= rest) {
        rest -= skipped;
        toPlace--;
        stillFree ^= highest;
        position[orbit.members[Long.numberOfTrailingZeros(highest)]] = (char) pieces.colour();
      }
    }
    return stillFree;
  }
}
