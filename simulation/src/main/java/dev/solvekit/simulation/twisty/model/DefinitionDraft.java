package dev.solvekit.simulation.twisty.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.permutation.group.Images;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Collects the parts of a {@link Definition}: first all sets, then the rest. Each method throws
 * {@link IllegalArgumentException} for a part that is wrong. Not thread-safe.
 */
public final class DefinitionDraft {
  /** Stands for the orientation of a piece that is solved whichever way round it lies. */
  public static final int ANY_ORIENTATION = -1;

  /** A twist is a {@code byte}. */
  private static final int MAX_ORIENTATIONS = 127;

  /** Each power of a move is a move of the search, with a column in every move table. */
  private static final int MAX_ORDER = 10_000;

  private static final int MAX_MOVES = 1000;

  /** What follows a move's name in the name of one of its powers. */
  private static final Pattern AMOUNT = Pattern.compile("([2-9]|[1-9]\\d{1,4})?(')?");

  private static final CharMatcher NOT_IN_NAMES =
      CharMatcher.whitespace().or(CharMatcher.anyOf("#,"));

  private final List<PieceSet> sets = new ArrayList<>();
  private final Map<String, NamedMove> moves = new LinkedHashMap<>();
  private final Map<String, PieceSet> setsByName = new HashMap<>();
  private int placeCount;
  private int stickerCount;
  private int colourCount;

  /** Known once the sets are complete. */
  private @Nullable Places places;

  private char[] solved = {};

  public void addSet(String name, int size, int orientations) {
    checkName(name);
    checkArgument(places == null, "all sets must come before the solved position and the moves");
    checkArgument(!setsByName.containsKey(name), "there are two sets named %s", name);
    checkArgument(size >= 1, "%s needs at least one piece, not %s", name, size);
    checkArgument(
        orientations >= 1 && orientations <= MAX_ORIENTATIONS,
        "%s can have from 1 to %s orientations, not %s",
        name,
        MAX_ORIENTATIONS,
        orientations);
    checkArgument(
        size < Places.MAX_COLOURS
            && colourCount + Places.coloursOf(size, orientations) < Places.MAX_COLOURS,
        "with %s, the pieces and their orientations number %s or more",
        name,
        Places.MAX_COLOURS);
    PieceSet set = new PieceSet(name, size, orientations, placeCount, stickerCount);
    sets.add(set);
    setsByName.put(name, set);
    placeCount += size;
    stickerCount += size * orientations;
    colourCount += Places.coloursOf(size, orientations);
  }

  private static void checkName(String name) {
    checkArgument(
        !name.isEmpty() && NOT_IN_NAMES.matchesNoneOf(name),
        "a name is one word with no comma or #, not \"%s\"",
        name);
  }

  /** Ends the list of sets. */
  public Places places() {
    if (places == null) {
      checkArgument(!sets.isEmpty(), "a puzzle needs a set of pieces");
      places = new Places(sets);
      solved = new char[placeCount];
      for (PieceSet set : sets) {
        setSolved(set, Images.identity(set.size()), new int[set.size()]);
      }
    }
    return places;
  }

  public void setSolved(PieceSet set, int[] pieces, int[] orientations) {
    checkPieces(
        set,
        pieces,
        Arrays.stream(orientations).map(way -> way == ANY_ORIENTATION ? 0 : way).toArray());
    Map<Integer, Boolean> isFree = new HashMap<>();
    for (int place = 0; place < set.size(); place++) {
      boolean free = orientations[place] == ANY_ORIENTATION;
      checkArgument(
          isFree.computeIfAbsent(pieces[place], piece -> free) == free,
          "orientation must matter for all or none of the identical pieces in %s",
          set.name());
      int colour = set.sticker(pieces[place], Math.max(0, orientations[place]));
      solved[set.firstPlace() + place] = free ? places().unoriented(colour) : (char) colour;
    }
  }

  static void checkPieces(PieceSet set, int[] pieces, int[] orientations) {
    checkNumbers(set, "piece", pieces, set.size());
    checkNumbers(set, "orientation", orientations, set.orientations());
  }

  /** Checks that there is a number below {@code bound} for each place. */
  public static void checkNumbers(PieceSet set, String what, int[] numbers, int bound) {
    checkArgument(
        numbers.length == set.size(),
        "%s needs %s %ss, not %s",
        set.name(),
        set.size(),
        what,
        numbers.length);
    for (int number : numbers) {
      checkArgument(
          number >= 0 && number < bound,
          "%s has the %ss 0 to %s, not %s",
          set.name(),
          what,
          bound - 1,
          number);
    }
  }

  /** Takes for every place the one that its piece goes to, and the twist that it gets. */
  public void addMove(String name, int[] targets, int[] twists) {
    checkName(name);
    checkArgument(!moves.containsKey(name), "there are two moves named %s", name);
    checkArgument(moves.size() < MAX_MOVES, "there are more than %s moves", MAX_MOVES);
    Transformation forward = new Transformation(places(), targets, twists);
    BigInteger order = Permutation.of(forward.stickerImages()).order();
    checkArgument(
        order.compareTo(BigInteger.valueOf(MAX_ORDER)) <= 0,
        "%s has order %s; the limit is %s, as every power is a move",
        name,
        order,
        MAX_ORDER);
    NamedMove move = new NamedMove(name, forward, forward.power(-1), order.intValue());
    for (NamedMove other : moves.values()) {
      checkNoClash(move, other);
      checkNoClash(other, move);
    }
    moves.put(name, move);
  }

  /** A move may be called {@code R2} beside {@code R}, but only if it is that power. */
  private static void checkNoClash(NamedMove shorter, NamedMove longer) {
    if (longer.name().startsWith(shorter.name())) {
      Matcher amount = AMOUNT.matcher(longer.name().substring(shorter.name().length()));
      if (amount.matches()) {
        int times = amount.group(1) == null ? 1 : Integer.parseInt(amount.group(1));
        NamedMove.Power power = shorter.power(amount.group(2) == null ? times : -times);
        checkArgument(
            !power.name().equals(longer.name()) || power.transformation().equals(longer.forward()),
            "%s is also the name of a power of %s, which is another move",
            longer.name(),
            shorter.name());
      }
    }
  }

  public Definition finish(String name) {
    return new Definition(name, places(), new String(solved), ImmutableMap.copyOf(moves));
  }
}
