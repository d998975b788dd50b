package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.solvekit.core.Direction;
import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.board.LeapSquares;
import dev.solvekit.statespace.grid.bodies.MotionSet;
import dev.solvekit.statespace.grid.bodies.MotionSet.Kind;
import java.util.List;
import java.util.function.Consumer;

/**
 * How bodies move. Walls, fences, other bodies and the edge of the board stop a body; a hole takes
 * it the moment that it gets there. Except for a tilt, what moves nothing is no move.
 *
 * <pre>{@code
 * puzzle.movedBy(Motion.slide().only(Direction.LEFT, Direction.RIGHT), cars)
 *     .movedBy(Motion.leap(Leap.KNIGHT), List.of(knight));
 * }</pre>
 *
 * <p>The motions here work on packed states, while a {@link Rule} allocates an arrangement for each
 * move. Immutable, and thread-safe if its rule is.
 */
public final class Motion {
  /** A motion of the caller's own, such as a push. With several threads, all of them call it. */
  @FunctionalInterface
  public interface Rule {
    /**
     * Gives {@code next} each arrangement that a move of {@code body} leads to from {@code now}. It
     * may move other bodies too. Nothing stops a body on its way, so on a board with fences a rule
     * must ask {@link Board#canStep}.
     */
    void moves(Body body, Arrangement now, Consumer<Arrangement> next);
  }

  static final Motion NONE = new Motion(0, List.of(), List.of(), List.of());

  private final int ways;
  final List<Leap> leaps;
  final List<Leap> captures;
  final List<Rule> rules;

  private Motion(int ways, List<Leap> leaps, List<Leap> captures, List<Rule> rules) {
    this.ways = ways;
    this.leaps = leaps;
    this.captures = captures;
    this.rules = rules;
  }

  private static Motion inAllDirections(Kind kind) {
    return new Motion(kind.allWays(), List.of(), List.of(), List.of());
  }

  /** Returns the motion of one body by one cell. Its moves are {@link Move#by}. */
  public static Motion step() {
    return inAllDirections(Kind.STEP);
  }

  /** Returns the motion of one body any distance in a straight line, as {@link Move#by}. */
  public static Motion slide() {
    return inAllDirections(Kind.SLIDE);
  }

  /**
   * Returns the motion of one body in a straight line until it is stopped, as {@link Move#towards}.
   */
  public static Motion slideUntilBlocked() {
    return inAllDirections(Kind.SLIDE_UNTIL_BLOCKED);
  }

  /**
   * Returns the motion of all its bodies at once, each until it is stopped, as {@link Move#tilt}.
   */
  public static Motion tilt() {
    return inAllDirections(Kind.TILT);
  }

  /** Returns the motion of one body by any number of steps, turns included, as {@link Move#by}. */
  public static Motion roam() {
    return inAllDirections(Kind.ROAM);
  }

  /** Returns the motion of a body of one cell by leaps onto free cells, as {@link Move#by}. */
  public static Motion leap(List<Leap> leaps) {
    return new Motion(0, List.copyOf(leaps), List.of(), List.of());
  }

  /** Returns the motion by leaps that may also land on another body, which is then sunk. */
  public static Motion leapOrCapture(List<Leap> leaps) {
    return new Motion(0, List.of(), List.copyOf(leaps), List.of());
  }

  /** Returns the motion of {@code rule}, as {@link Move#by}. It allocates for each move. */
  public static Motion of(Rule rule) {
    return new Motion(0, List.of(), List.of(), List.of(rule));
  }

  /**
   * Returns this motion in some directions only, such as along one axis.
   *
   * @throws IllegalArgumentException if this motion is by leaps or by a rule
   */
  public Motion only(Direction... directions) {
    checkArgument(
        !hasLeaps() && rules.isEmpty(), "leaps and rules have no directions to choose from");
    int allowed = 0;
    for (Direction direction : directions) {
      allowed |= 1 << DirectionBits.of(direction);
    }
    return new Motion(ways & MotionSet.forEachKind(allowed), leaps, captures, rules);
  }

  /** Returns the motion that allows the moves of both. */
  Motion or(Motion other) {
    return this == NONE
        ? other
        : new Motion(
            ways | other.ways,
            join(leaps, other.leaps),
            join(captures, other.captures),
            join(rules, other.rules));
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    return ImmutableList.<T>builder().addAll(first).addAll(second).build();
  }

  MotionSet builtIn() {
    return new MotionSet(ways, squaresOf(leaps), squaresOf(captures), !rules.isEmpty());
  }

  private static List<LeapSquares> squaresOf(List<Leap> leaps) {
    return leaps.isEmpty()
        ? List.of()
        : leaps.stream().map(leap -> leap.squares).toList();
  }

  boolean hasLeaps() {
    return !leaps.isEmpty() || !captures.isEmpty();
  }

  boolean isSame(Motion other) {
    return ways == other.ways
        && leaps.equals(other.leaps)
        && captures.equals(other.captures)
        && rules.equals(other.rules);
  }
}
