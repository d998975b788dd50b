package dev.solvekit.statespace.grid;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One move of a {@link GridPuzzle}, as a player would name it. Immutable. */
public final class Move {
  private final @Nullable Body body;
  private final @Nullable Direction direction;
  private final @Nullable Offset offset;

  private Move(@Nullable Body body, @Nullable Direction direction, @Nullable Offset offset) {
    this.body = body;
    this.direction = direction;
    this.offset = offset;
  }

  /** Returns the move that takes {@code body} just {@code offset} away. */
  public static Move by(Body body, Offset offset) {
    return new Move(requireNonNull(body), null, requireNonNull(offset));
  }

  /** Returns the move that sends {@code body} in {@code direction} until it is stopped. */
  public static Move towards(Body body, Direction direction) {
    return new Move(requireNonNull(body), requireNonNull(direction), null);
  }

  /** Returns the move that tilts the board. */
  public static Move tilt(Direction direction) {
    return new Move(null, requireNonNull(direction), null);
  }

  /** Returns the body that moves, unless this is a tilt. */
  public Optional<Body> body() {
    return Optional.ofNullable(body);
  }

  /** Returns the direction, unless this move is by an offset that keeps to no row or column. */
  public Optional<Direction> direction() {
    if (offset == null || (offset.rows() == 0) == (offset.columns() == 0)) {
      return Optional.ofNullable(direction);
    }
    return Optional.of(
        offset.rows() == 0
            ? (offset.columns() < 0 ? Direction.LEFT : Direction.RIGHT)
            : (offset.rows() < 0 ? Direction.UP : Direction.DOWN));
  }

  /** Returns the offset of a move made by {@link #by}. */
  public Optional<Offset> offset() {
    return Optional.ofNullable(offset);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Move move
        && Objects.equals(body, move.body)
        && direction == move.direction
        && Objects.equals(offset, move.offset);
  }

  @Override
  public int hashCode() {
    return Objects.hash(body, direction, offset);
  }

  @Override
  public String toString() {
    return (body == null ? "tilt" : body) + (offset == null ? " " + direction : " by " + offset);
  }
}
