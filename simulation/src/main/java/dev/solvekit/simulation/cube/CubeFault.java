package dev.solvekit.simulation.cube;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why no moves can solve a cube: see {@link Cube#fault}. Immutable. */
public final class CubeFault {
  /**
   * The kinds of fault, in the order in which they are looked for. Later versions may add kinds.
   */
  public enum Kind {
    /** A colour is on too many stickers. */
    COLOUR_COUNT,
    /** The centres are not those of the solved cube, however it is held. */
    CENTRES,
    /** No piece has these colours, or has them in this order. */
    IMPOSSIBLE_PIECE,
    /** A piece is there twice. */
    REPEATED_PIECE,
    /** An edge is flipped in its place. */
    FLIP,
    /** A corner is twisted in its place. */
    TWIST,
    /** Two pieces have changed places. */
    PARITY
  }

  private final Kind kind;
  private final @Nullable String piece;
  private final List<Integer> stickers;
  private final String message;

  CubeFault(Kind kind, @Nullable String piece, List<Integer> stickers, String message) {
    this.kind = kind;
    this.piece = piece;
    this.stickers = List.copyOf(stickers);
    this.message = message;
  }

  /** Returns the kind of fault. */
  public Kind kind() {
    return kind;
  }

  /**
   * Returns the place of the piece at fault, such as {@code URF} or {@code FL}, unless the fault is
   * in the colour counts or the centres. A flip, twist or swap can be mended on any piece; this is
   * the likeliest, and the right one on a cube that is otherwise solved.
   */
  public Optional<String> piece() {
    return Optional.ofNullable(piece);
  }

  /**
   * Returns the stickers to look at, by their index in the facelet string. There is at least one.
   */
  public List<Integer> stickers() {
    return stickers;
  }

  /** Returns the fault in one line of English, in the cube's own colour letters. */
  public String message() {
    return message;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CubeFault fault
        && message.equals(fault.message)
        && stickers.equals(fault.stickers);
  }

  @Override
  public int hashCode() {
    return Objects.hash(message, stickers);
  }

  @Override
  public String toString() {
    return message;
  }
}
