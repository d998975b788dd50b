package dev.solvekit.statespace.grid;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.grid.bodies.AnchorTest;
import dev.solvekit.statespace.grid.bodies.NumberTest;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Something that is true of an arrangement or not: a goal, or a forbidden outcome. Name all the
 * bodies of an interchangeable set in one call, or none; only {@link #of} can tell them apart.
 *
 * <pre>{@code
 * List<Body> boxes = List.of(Body.at(Cell.of(1, 1)), Body.at(Cell.of(1, 2)));
 * Condition stored = Condition.allAt(boxes, List.of(Cell.of(0, 1), Cell.of(0, 2)));
 * Condition lost = Condition.anyAt(boxes, List.of(Cell.of(0, 0))).or(Condition.anySunk(boxes));
 * }</pre>
 *
 * <p>A body is <i>at</i> the cell of its anchor. A test reads the packed place of each body that it
 * names; only {@link #of} allocates. Immutable, and thread-safe if its predicate is.
 */
public final class Condition {
  static final Condition NEVER = new Condition(decoder -> Goal.NONE);

  /** The goal's estimates are rough guesses, for the search that takes any solution. */
  private final Function<PuzzleDecoder, Goal> compiler;

  private Condition(Function<PuzzleDecoder, Goal> compiler) {
    this.compiler = compiler;
  }

  /** Returns the condition that {@code body} is at {@code cell}. */
  public static Condition at(Body body, Cell cell) {
    return allAt(List.of(body), List.of(cell));
  }

  /** Returns the condition that each of {@code bodies} is at one of {@code cells}. */
  public static Condition allAt(Collection<Body> bodies, Collection<Cell> cells) {
    return at(List.copyOf(bodies), List.copyOf(cells), /* all= */ true);
  }

  /** Returns the condition that at least one of {@code bodies} is at one of {@code cells}. */
  public static Condition anyAt(Collection<Body> bodies, Collection<Cell> cells) {
    return at(List.copyOf(bodies), List.copyOf(cells), /* all= */ false);
  }

  private static Condition at(List<Body> bodies, List<Cell> cells, boolean all) {
    return new Condition(decoder -> {
      int[] anchors = new int[cells.size()];
      Arrays.setAll(anchors, i -> decoder.puzzle.board.indexOf(cells.get(i)));
      Arrays.sort(anchors);
      return new AnchorTest(decoder.puzzle, decoder.slotsOf(bodies), anchors, all);
    });
  }

  /** Returns the condition that {@code body} is sunk. */
  public static Condition sunk(Body body) {
    return allSunk(List.of(body));
  }

  /** Returns the condition that each of {@code bodies} is sunk. */
  public static Condition allSunk(Collection<Body> bodies) {
    return sunk(List.copyOf(bodies), /* all= */ true);
  }

  /** Returns the condition that at least one of {@code bodies} is sunk. */
  public static Condition anySunk(Collection<Body> bodies) {
    return sunk(List.copyOf(bodies), /* all= */ false);
  }

  private static Condition sunk(List<Body> bodies, boolean all) {
    return new Condition(decoder -> new AnchorTest(
        decoder.puzzle, decoder.slotsOf(bodies), new int[] {decoder.puzzle.sunkAnchor}, all));
  }

  /** Returns the condition that {@code body} is not sunk, and carries {@code value}. */
  public static Condition carries(Body body, int value) {
    return allCarry(List.of(body), value);
  }

  /** Returns the condition that each of {@code bodies} is not sunk, and carries {@code value}. */
  public static Condition allCarry(Collection<Body> bodies, int value) {
    List<Body> named = List.copyOf(bodies);
    named.forEach(body -> Body.numberOn(body.requiredAxis(), value));
    return new Condition(decoder -> NumberTest.ofBodies(
        decoder.puzzle,
        decoder.slotsOf(named),
        slot -> Body.numberOn(decoder.bodies[slot].requiredAxis(), value)));
  }

  /** Returns the condition that the board carries {@code value} on {@code axis}. */
  public static Condition boardCarries(Axis axis, int value) {
    int number = Body.numberOn(axis, value);
    return new Condition(
        decoder -> NumberTest.ofBoard(decoder.puzzle, decoder.slotOf(axis), number));
  }

  /**
   * Returns the condition of {@code test}. It allocates for each arrangement that it is asked.
   * Interchangeable bodies that it {@linkplain Arrangement could tell apart} are not merged.
   */
  public static Condition of(Predicate<Arrangement> test) {
    requireNonNull(test);
    ToLongFunction<Arrangement> asNumber = now -> test.test(now) ? 1 : 0;
    return new Condition(
        decoder -> guessed((states, index) -> decoder.ask(asNumber, states, index) == 1));
  }

  /** Returns the condition that both hold. */
  public Condition and(Condition other) {
    requireNonNull(other);
    return new Condition(decoder -> {
      Goal one = compile(decoder);
      Goal two = other.compile(decoder);
      Goal both = (states, index) -> one.isMetBy(states, index) && two.isMetBy(states, index);
      return both.guidedBy(
          (states, index) -> one.estimate(states, index) + two.estimate(states, index));
    });
  }

  /** Returns the condition that at least one of the two holds. */
  public Condition or(Condition other) {
    requireNonNull(other);
    return new Condition(decoder -> {
      Goal one = compile(decoder);
      Goal two = other.compile(decoder);
      Goal either = (states, index) -> one.isMetBy(states, index) || two.isMetBy(states, index);
      return either.guidedBy(
          (states, index) -> Math.min(one.estimate(states, index), two.estimate(states, index)));
    });
  }

  /** Returns the condition that this one does not hold. */
  public Condition negate() {
    return new Condition(decoder -> {
      Goal opposite = compile(decoder);
      return guessed((states, index) -> !opposite.isMetBy(states, index));
    });
  }

  private static Goal guessed(Goal goal) {
    return goal.guidedBy((states, index) -> goal.isMetBy(states, index) ? 0 : 1);
  }

  Goal compile(PuzzleDecoder decoder) {
    return compiler.apply(decoder);
  }
}
