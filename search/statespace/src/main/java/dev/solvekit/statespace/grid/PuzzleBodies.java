package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.bodies.BoardSpec;
import dev.solvekit.statespace.grid.bodies.BodySpec;
import dev.solvekit.statespace.grid.bodies.CompiledPuzzle;
import dev.solvekit.statespace.grid.bodies.MoveLabels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The board, bodies and motions of a puzzle, as they are added and checked. Immutable: only a copy
 * that has not yet been handed out is written to.
 */
final class PuzzleBodies {
  private static final int MAX_BODIES = 4096;

  /** A motion and the bodies that have it, or null for all. */
  private record Role(Motion motion, @Nullable List<Body> bodies) {}

  /** A number of the board, and the boards that its values stand for, if they do. */
  private record BoardNumber(Axis axis, int start, @Nullable IntFunction<Board> boardOf) {}

  final Board board;
  private Body[] bodies = {};
  private int[] leaders = {};
  private List<Role> roles = List.of();
  private List<BoardNumber> numbers = List.of();
  private @Nullable Consumer<Draft> effect;

  PuzzleBodies(Board board) {
    this.board = board;
  }

  private PuzzleBodies copy() {
    PuzzleBodies copy = new PuzzleBodies(board);
    copy.bodies = bodies;
    copy.leaders = leaders;
    copy.roles = roles;
    copy.numbers = numbers;
    copy.effect = effect;
    return copy;
  }

  PuzzleBodies withBodies(Body[] more, boolean interchangeable) {
    int count = bodies.length + more.length;
    checkArgument(count <= MAX_BODIES, "%s bodies are past the limit of %s", count, MAX_BODIES);
    MoveLabels.checkRoom(board.layout, count);
    PuzzleBodies copy = copy();
    copy.bodies = Arrays.copyOf(bodies, count);
    copy.leaders = Arrays.copyOf(leaders, count);
    for (int slot = bodies.length; slot < count; slot++) {
      Body body = requireNonNull(more[slot - bodies.length]);
      if (interchangeable) {
        String problem = "%s cannot be interchangeable with %s, which has another %s";
        checkArgument(body.shapes.equals(more[0].shapes), problem, body, more[0], "shape");
        checkArgument(body.hasRangeOf(more[0]), problem, body, more[0], "range of numbers");
      }
      copy.bodies[slot] = body;
      copy.leaders[slot] = interchangeable ? bodies.length : slot;
    }
    return copy;
  }

  PuzzleBodies withMotion(Motion motion, @Nullable List<Body> movers) {
    PuzzleBodies copy = copy();
    copy.roles = plus(roles, new Role(motion, movers));
    return copy;
  }

  PuzzleBodies withNumber(Axis axis, int start, @Nullable IntFunction<Board> boardOf) {
    for (BoardNumber number : numbers) {
      checkArgument(number.axis != axis, "the board carries %s already", axis);
      checkArgument(
          boardOf == null || number.boardOf == null,
          "only one number can change the board, and %s does",
          number.axis);
    }
    PuzzleBodies copy = copy();
    copy.numbers = plus(numbers, new BoardNumber(axis, Body.numberOn(axis, start), boardOf));
    return copy;
  }

  PuzzleBodies withEffect(Consumer<Draft> afterEachMove) {
    PuzzleBodies copy = copy();
    copy.effect = afterEachMove;
    return copy;
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return list.isEmpty()
        ? List.of(last)
        : ImmutableList.<T>builder().addAll(list).add(last).build();
  }

  /** Returns the bodies by slot. The array is never written to. */
  Body[] bodies() {
    return bodies;
  }

  List<Axis> axes() {
    return numbers.isEmpty()
        ? List.of()
        : numbers.stream().map(BoardNumber::axis).toList();
  }

  Consumer<Draft> effect() {
    return requireNonNull(effect);
  }

  int leaderOf(int slot) {
    return leaders[slot];
  }

  boolean hasMotion() {
    return !roles.isEmpty();
  }

  boolean hasInterchangeable() {
    for (int slot = 0; slot < leaders.length; slot++) {
      if (leaders[slot] != slot) {
        return true;
      }
    }
    return false;
  }

  /** Refuses a puzzle whose positions mean something else than this one's. */
  void checkSameAs(PuzzleBodies other) {
    checkArgument(
        other == this
            || (Arrays.equals(bodies, other.bodies)
                && board.equals(other.board)
                && hasRangesOf(other)),
        "the arrangement is of a puzzle with another board or other bodies");
  }

  private boolean hasRangesOf(PuzzleBodies other) {
    return numbers.size() == other.numbers.size()
        && IntStream.range(0, numbers.size())
            .allMatch(
                place -> Body.haveOneRange(numbers.get(place).axis, other.numbers.get(place).axis));
  }

  /** Returns the position in which every body and number is as it was given. */
  int[] givenStart() {
    boolean hasNumbers = !numbers.isEmpty();
    for (Body body : bodies) {
      hasNumbers |= body.axis != null;
    }
    int slots = bodies.length;
    int[] position = new int[hasNumbers ? 2 * slots + numbers.size() : slots];
    for (int slot = 0; slot < slots; slot++) {
      position[slot] = board.layout.indexOf(bodies[slot].anchor());
    }
    for (int slot = 0; slots + slot < position.length; slot++) {
      position[slots + slot] =
          slot < slots ? bodies[slot].startNumber : numbers.get(slot - slots).start;
    }
    return position;
  }

  /** Builds the tables under {@code meter}. */
  PuzzleDecoder compile(PuzzleStart start, Meter meter) {
    Motion[] motions = motions();
    BodySpec[] specs = new BodySpec[bodies.length];
    for (int slot = 0; slot < specs.length; slot++) {
      Body body = bodies[slot];
      checkMotion(slot, motions);
      specs[slot] = new BodySpec(
          body.anchor(),
          body.shapes,
          body.axis == null ? 0 : body.axis.size(),
          motions[slot].forEngine,
          leaders[slot],
          start.dropped().contains(body));
    }
    int shaping = 0;
    List<Board> boards = List.of(board);
    List<BoardCells> cells = List.of(board.layout);
    for (int place = 0; place < numbers.size(); place++) {
      BoardNumber number = numbers.get(place);
      if (number.boardOf != null) {
        shaping = place;
        boards = boards(number.axis, number.boardOf, meter);
        cells = boards.stream().map(each -> each.layout).toList();
      }
    }
    BoardSpec boardSpec = new BoardSpec(cells, shaping, axes(), effect != null);
    CompiledPuzzle puzzle = new CompiledPuzzle(boardSpec, specs, start.positionIn(this), meter);
    return new PuzzleDecoder(this, start.dropped(), boards, motions, puzzle);
  }

  private void checkMotion(int slot, Motion[] motions) {
    Body body = bodies[slot];
    checkArgument(
        !motions[slot].forEngine.hasLeaps()
            || body.shapes.stream().allMatch(shape -> shape.size() == 1),
        "%s has more than one cell, so it cannot leap",
        body);
    checkArgument(
        leaders[slot] == slot || motions[slot].isSame(motions[leaders[slot]]),
        "%s is interchangeable with %s, but moves otherwise",
        body,
        bodies[leaders[slot]]);
    int names = motions[slot].nameCount();
    checkArgument(
        (long) names * bodies.length <= Integer.MAX_VALUE,
        "%s names of moves are too many for %s bodies",
        names,
        bodies.length);
  }

  private List<Board> boards(Axis axis, IntFunction<Board> boardOf, Meter meter) {
    meter
        .memory()
        .reserve((long) axis.size() * (board.layout.cells.length + 2L * Memory.REFERENCE_BYTES));
    List<Board> boards = new ArrayList<>();
    for (int number = 0; number < axis.size(); number++) {
      meter.check();
      Board next = boardOf.apply(axis.min() + number);
      checkArgument(
          next.rows() == board.rows() && next.columns() == board.columns(),
          "the board for %s is %s, not the size of %s",
          axis.min() + number,
          next,
          board);
      boards.add(next);
    }
    return boards;
  }

  private Motion[] motions() {
    Motion[] motions = new Motion[bodies.length];
    Arrays.fill(motions, Motion.NONE);
    for (Role role : roles) {
      List<Body> named = role.bodies();
      for (int i = 0; i < (named == null ? bodies.length : named.size()); i++) {
        int slot = named == null ? i : slotOf(named.get(i));
        motions[slot] = motions[slot].or(role.motion());
      }
    }
    return motions;
  }

  /** Tries identity first, as a search may ask for every state. */
  @SuppressWarnings("ReferenceEquality")
  int slotOf(Body body) {
    for (int slot = 0; slot < bodies.length; slot++) {
      if (bodies[slot] == body) {
        return slot;
      }
    }
    int slot = Arrays.asList(bodies).indexOf(requireNonNull(body));
    checkArgument(slot >= 0, "%s is not in this puzzle", body);
    return slot;
  }

  /** Returns the slot of a number of the board. Those follow the slots of the bodies. */
  int slotOf(Axis axis) {
    for (int place = 0; place < numbers.size(); place++) {
      if (numbers.get(place).axis == axis) {
        return bodies.length + place;
      }
    }
    throw new IllegalArgumentException("the board does not carry " + axis);
  }
}
