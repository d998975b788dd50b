package dev.solvekit.simulation.twisty.model;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The places of a puzzle, and the colours that they can hold. With two corners of three
 * orientations and two centres of one, the colours are:
 *
 * <pre>
 *   0 1 2      3 4 5      6          7          8 9                  10
 *   corner 0   corner 1   centre 0   centre 1   corners 0 and 1,     blank: a piece
 *                                               in no orientation    that is not followed
 * </pre>
 *
 * So ignoring something is only a change of colours, and moves need not know of it. Immutable.
 */
public final class Places {
  /** Colours are {@code char}s. */
  static final int MAX_COLOURS = Character.MAX_VALUE;

  private final List<PieceSet> sets;
  private final int count;
  private final int stickers;

  /** By colour: the place where its piece starts in the numbering, and that piece unoriented. */
  private final char[] pieces;

  private final char[] unoriented;

  /** By twist and colour, the colour after it. */
  private final char[][] twisted;

  private final PieceSet[] setOfPlace;

  Places(List<PieceSet> sets) {
    this.sets = List.copyOf(sets);
    count = sets.stream().mapToInt(PieceSet::size).sum();
    stickers = sets.stream().mapToInt(set -> set.size() * set.orientations()).sum();
    int colours = 1
        + sets.stream()
            .mapToInt(set -> coloursOf(set.size(), set.orientations()))
            .sum();
    pieces = new char[colours];
    unoriented = new char[colours];
    twisted = new char[sets.stream().mapToInt(PieceSet::orientations).max().orElse(1)][colours];
    setOfPlace = new PieceSet[count];
    int nextUnoriented = stickers;
    for (PieceSet set : sets) {
      for (int piece = 0; piece < set.size(); piece++) {
        setOfPlace[set.firstPlace() + piece] = set;
        addPiece(set, piece, set.orientations() > 1 ? nextUnoriented++ : set.sticker(piece, 0));
      }
    }
    addColour(blank(), count, blank(), twist -> blank());
  }

  static int coloursOf(int size, int orientations) {
    return size * (orientations > 1 ? orientations + 1 : 1);
  }

  private void addPiece(PieceSet set, int piece, int plain) {
    addColour(plain, set.firstPlace() + piece, plain, twist -> plain);
    for (int orientation = 0; orientation < set.orientations(); orientation++) {
      int before = orientation;
      addColour(
          set.sticker(piece, orientation),
          set.firstPlace() + piece,
          plain,
          twist -> set.sticker(piece, (before + twist) % set.orientations()));
    }
  }

  private void addColour(int colour, int piece, int plain, IntUnaryOperator afterTwist) {
    pieces[colour] = (char) piece;
    unoriented[colour] = (char) plain;
    for (int twist = 0; twist < twisted.length; twist++) {
      twisted[twist][colour] = (char) afterTwist.applyAsInt(twist);
    }
  }

  public List<PieceSet> sets() {
    return sets;
  }

  /** Returns the set with this name, or throws an error that lists the names. */
  public PieceSet set(String name) {
    return find(sets, name);
  }

  static PieceSet find(List<PieceSet> sets, String name) {
    for (PieceSet set : sets) {
      if (set.name().equals(name)) {
        return set;
      }
    }
    throw new IllegalArgumentException("unknown set " + name + "; the sets are "
        + sets.stream().map(PieceSet::name).toList());
  }

  public PieceSet setOf(int place) {
    return setOfPlace[place];
  }

  /** Returns the number among all places of one of the set's, having checked it. */
  public static int place(PieceSet set, int place) {
    checkArgument(
        place >= 0 && place < set.size(),
        "%s has the numbers 0 to %s, not %s",
        set.name(),
        set.size() - 1,
        place);
    return set.firstPlace() + place;
  }

  public int count() {
    return count;
  }

  public int stickers() {
    return stickers;
  }

  public int colours() {
    return pieces.length;
  }

  public int blank() {
    return pieces.length - 1;
  }

  /** Returns the piece of a colour, numbered as the places are. */
  public int pieceOf(int colour) {
    return pieces[colour];
  }

  /** Returns 0 for a colour that has no orientation. */
  public int orientationOf(int colour) {
    if (!isOriented(colour)) {
      return 0;
    }
    PieceSet set = setOf(pieceOf(colour));
    return (colour - set.firstSticker()) % set.orientations();
  }

  public boolean isOriented(int colour) {
    return unoriented[colour] != colour;
  }

  public char unoriented(int colour) {
    return unoriented[colour];
  }

  public char twisted(int colour, int twist) {
    return twisted[twist][colour];
  }

  /** Returns a position as the colour on each sticker, which a move's permutation carries along. */
  public int[] stickerColours(char[] position) {
    int[] colours = new int[stickers];
    for (int place = 0, sticker = 0; place < count; place++) {
      for (int twist = 0; twist < setOf(place).orientations(); twist++) {
        colours[sticker++] = twisted(position[place], twist);
      }
    }
    return colours;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Places places && sets.equals(places.sets);
  }

  @Override
  public int hashCode() {
    return sets.hashCode();
  }
}
