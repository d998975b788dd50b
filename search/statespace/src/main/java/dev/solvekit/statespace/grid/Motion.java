package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import dev.solvekit.core.Direction;
import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.board.LeapSquares;
import dev.solvekit.statespace.grid.bodies.MotionSet;
import dev.solvekit.statespace.grid.bodies.MotionSet.Kind;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How bodies move. Walls, fences, other bodies and the edge of the board stop a body; a hole takes
 * it the moment that it gets there. Except for a tilt, what moves nothing is no move.
 *
 * <pre>{@code
 * Body rook = Body.at(Cell.of(0, 0));
 * Body knight = Body.at(Cell.of(0, 1));
 * GridPuzzle puzzle = GridPuzzle.on(Board.of(8, 8))
 *     .with(rook, knight)
 *     .movedBy(Motion.slide().only(Direction.UP, Direction.DOWN), List.of(rook))
 *     .movedBy(Motion.leap(Leap.KNIGHT), List.of(knight));
 * }</pre>
 *
 * <p>For a motion of your own, {@link #named} is fast and names its moves. A move that two motions
 * allow counts once. Immutable, and thread-safe if its rule is.
 */
public final class Motion {
  /** A motion of the caller's own, such as a push. With several threads, all of them call it. */
  @FunctionalInterface
  public interface Rule {
    /**
     * Gives {@code next} each arrangement that a move of {@code body} leads to from {@code now}. It
     * may move other bodies too. Nothing stops a body on its way, so on a board with fences a rule
     * must ask {@link Board#canStep}. It must treat interchangeable bodies alike.
     */
    void moves(Body body, Arrangement now, Consumer<Arrangement> next);
  }

  /**
   * A motion of the caller's own whose moves have names. With several threads, all of them call it.
   *
   * @param <N> the name of a move
   */
  @FunctionalInterface
  public interface NamedRule<N> {
    /**
     * Writes what the move {@code name} of {@code body} does. If that is nothing, it is no move.
     */
    void move(Draft at, Body body, N name);
  }

  static final Motion NONE = new Motion(0, List.of(), List.of(), List.of(), List.of());

  private final int ways;
  private final List<Leap> leaps;
  private final List<Leap> captures;
  final List<Rule> rules;
  final List<NamedMotion<?>> named;
  final MotionSet forEngine;

  /** Most bodies have one named motion at most, and a search asks for it in every state. */
  final @Nullable NamedMotion<?> firstNamed;

  private Motion(
      int ways,
      List<Leap> leaps,
      List<Leap> captures,
      List<Rule> rules,
      List<NamedMotion<?>> named) {
    this.ways = ways;
    this.leaps = leaps;
    this.captures = captures;
    this.rules = rules;
    this.named = named;
    firstNamed = named.isEmpty() ? null : named.get(0);
    forEngine =
        new MotionSet(ways, squaresOf(leaps), squaresOf(captures), rules.size(), named.size());
  }

  private static Motion inAllDirections(Kind kind) {
    return new Motion(kind.allWays(), List.of(), List.of(), List.of(), List.of());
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
    return new Motion(0, List.copyOf(leaps), List.of(), List.of(), List.of());
  }

  /** Returns the motion by leaps that may also land on another body, which is then sunk. */
  public static Motion leapOrCapture(List<Leap> leaps) {
    return new Motion(0, List.of(), List.copyOf(leaps), List.of(), List.of());
  }

  /** Returns the motion of {@code rule}, as {@link Move#by}. It allocates for each move. */
  public static Motion of(Rule rule) {
    return new Motion(0, List.of(), List.of(), List.of(rule), List.of());
  }

  /**
   * Returns the motion that has a move for each of {@code names}, as {@link Move#named}. A name is
   * any value with {@code equals}, such as a direction or a string. It allocates nothing; see
   * {@link Draft} for an example. The rule must treat interchangeable bodies alike, and so compare
   * none with {@code equals}.
   */
  public static <N> Motion named(Collection<N> names, NamedRule<? super N> rule) {
    Motion motion = new Motion(
        0,
        List.of(),
        List.of(),
        List.of(),
        List.of(new NamedMotion<N>(List.copyOf(names), requireNonNull(rule))));
    return motion.withDistinctNames();
  }

  /**
   * Returns this motion in some directions only, such as along one axis.
   *
   * @throws IllegalArgumentException if this motion is by leaps or by a rule
   */
  public Motion only(Direction... directions) {
    checkArgument(
        !forEngine.hasLeaps() && rules.isEmpty() && named.isEmpty(),
        "leaps and rules have no directions to choose from");
    int allowed = 0;
    for (Direction direction : directions) {
      allowed |= 1 << DirectionBits.of(direction);
    }
    return new Motion(ways & MotionSet.forEachKind(allowed), leaps, captures, rules, named);
  }

  /** Returns the motion that allows the moves of both. */
  Motion or(Motion other) {
    return this == NONE
        ? other
        : new Motion(
                ways | other.ways,
                join(leaps, other.leaps),
                join(captures, other.captures),
                join(rules, other.rules),
                join(named, other.named))
            .withDistinctNames();
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    return second.isEmpty()
        ? first
        : ImmutableSet.<T>builder().addAll(first).addAll(second).build().asList();
  }

  private Motion withDistinctNames() {
    Set<Object> seen = new HashSet<>();
    for (NamedMotion<?> motion : named) {
      motion
          .names()
          .forEach(
              name -> checkArgument(seen.add(name), "two moves of one body are named %s", name));
    }
    return this;
  }

  int nameCount() {
    return named.isEmpty()
        ? 0
        : named.stream().mapToInt(motion -> motion.names().size()).sum();
  }

  /** Returns a name by its place among those of all the named motions. */
  Object nameAt(int place) {
    int motion = 0;
    for (; place >= named.get(motion).names().size(); motion++) {
      place -= named.get(motion).names().size();
    }
    return named.get(motion).names().get(place);
  }

  private static List<LeapSquares> squaresOf(List<Leap> leaps) {
    return leaps.isEmpty()
        ? List.of()
        : leaps.stream().map(leap -> leap.squares).toList();
  }

  boolean isSame(Motion other) {
    return ways == other.ways
        && leaps.equals(other.leaps)
        && captures.equals(other.captures)
        && rules.equals(other.rules)
        && named.equals(other.named);
  }
}
