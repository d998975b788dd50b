package dev.solvekit.statespace.grid;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One move of a {@link GridPuzzle}, as a player would name it. A move of a {@link Motion.Rule} also
 * names what it does to the other bodies, so that a pull is not taken for a step. Immutable.
 *
 * <pre>{@code
 * Body robot = Body.at(Cell.of(0, 0));
 * Move up = Move.towards(robot, Direction.UP);
 * Direction way = up.direction().orElseThrow(); // UP
 * }</pre>
 */
public final class Move {
  private final @Nullable Body body;
  private final @Nullable Direction direction;
  private final @Nullable Offset offset;
  private final @Nullable Object name;
  private final Map<Body, Offset> alsoMoved;
  private final Set<Body> alsoSunk;

  private Move(@Nullable Body body, @Nullable Direction direction, @Nullable Offset offset) {
    this(body, direction, offset, null, ImmutableMap.of(), ImmutableSet.of());
  }

  private Move(
      @Nullable Body body,
      @Nullable Direction direction,
      @Nullable Offset offset,
      @Nullable Object name,
      Map<Body, Offset> alsoMoved,
      Set<Body> alsoSunk) {
    this.body = body;
    this.direction = direction;
    this.offset = offset;
    this.name = name;
    this.alsoMoved = alsoMoved;
    this.alsoSunk = alsoSunk;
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

  /** Returns the move of {@code body} that a {@link Motion#named} motion calls {@code name}. */
  public static Move named(Body body, Object name) {
    Direction direction = name instanceof Direction way ? way : null;
    return new Move(
        requireNonNull(body),
        direction,
        null,
        requireNonNull(name),
        ImmutableMap.of(),
        ImmutableSet.of());
  }

  /** Returns this move of a rule with the other bodies that it shifts, and those that it sinks. */
  public Move alongWith(Map<Body, Offset> moved, Set<Body> sunk) {
    return new Move(
        body, direction, offset, name, ImmutableMap.copyOf(moved), ImmutableSet.copyOf(sunk));
  }

  /** Returns the other bodies that a rule shifts and that stay on the board, with their offsets. */
  public Map<Body, Offset> alsoMoved() {
    return alsoMoved;
  }

  /** Returns the other bodies that a rule sinks. */
  public Set<Body> alsoSunk() {
    return alsoSunk;
  }

  /** Returns the body that moves, unless this is a tilt. */
  public Optional<Body> body() {
    return Optional.ofNullable(body);
  }

  /**
   * Returns the direction, unless an offset keeps to no row or column, or a name is no direction.
   */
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

  /** Returns the name of a move made by {@link #named}. */
  public Optional<Object> name() {
    return Optional.ofNullable(name);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Move move
        && Objects.equals(body, move.body)
        && direction == move.direction
        && Objects.equals(offset, move.offset)
        && Objects.equals(name, move.name)
        && alsoMoved.equals(move.alsoMoved)
        && alsoSunk.equals(move.alsoSunk);
  }

  @Override
  public int hashCode() {
    return Objects.hash(body, direction, offset, name, alsoMoved, alsoSunk);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(body == null ? "tilt" : body.toString());
    text.append(offset == null ? " " + (name == null ? direction : name) : " by " + offset);
    alsoMoved.forEach((other, shift) -> text.append(", with " + other + " by " + shift));
    alsoSunk.forEach(other -> text.append(", sinking " + other));
    return text.toString();
  }
}
