package dev.solvekit.statespace.grid;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import dev.solvekit.statespace.grid.bodies.CompiledPuzzle;
import dev.solvekit.statespace.grid.bodies.MoveLabels;
import dev.solvekit.statespace.grid.bodies.PuzzleRules;
import dev.solvekit.statespace.survey.Positions;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;

/** Translates between a compiled puzzle and the exported types. Immutable. */
final class PuzzleDecoder implements Positions<Arrangement, Move> {
  final PuzzleBodies source;
  final Set<Body> dropped;
  final Body[] bodies;
  final Motion[] motions;
  final CompiledPuzzle puzzle;

  /** By slot: whether the search merges the body with those that it is interchangeable with. */
  final boolean[] merged;

  private final List<Board> boards;

  /** Makes a decoder that merges no bodies. */
  PuzzleDecoder(
      PuzzleBodies source,
      Set<Body> dropped,
      List<Board> boards,
      Motion[] motions,
      CompiledPuzzle puzzle) {
    this.source = source;
    this.dropped = dropped;
    this.boards = boards;
    this.motions = motions;
    this.puzzle = puzzle;
    bodies = source.bodies();
    merged = new boolean[bodies.length];
  }

  /** Returns a decoder that merges the interchangeable sets whose leaders pass {@code test}. */
  PuzzleDecoder merging(IntPredicate test) {
    PuzzleDecoder copy = new PuzzleDecoder(source, dropped, boards, motions, puzzle);
    for (int slot = 0; slot < bodies.length; slot++) {
      copy.merged[slot] = puzzle.isInterchangeable(slot) && test.test(source.leaderOf(slot));
    }
    return copy;
  }

  int slotOf(Body body) {
    return source.slotOf(body);
  }

  int slotOf(Axis axis) {
    return source.slotOf(axis);
  }

  int[] slotsOf(Collection<Body> named) {
    int[] slots = new int[named.size()];
    int count = 0;
    for (Body body : named) {
      slots[count++] = slotOf(body);
    }
    return slots;
  }

  Board boardOf(int[] position) {
    return boards.get(puzzle.boardIndex(position));
  }

  PuzzleRules rules(Goal forbidden, boolean dropsRepeats) {
    return new PuzzleRules(
        puzzle, merged, builder -> new RuleCalls(this, builder), forbidden, dropsRepeats);
  }

  Arrangement arrangement(int[] position) {
    return new Arrangement(this, position, /* isUnchecked= */ false, null);
  }

  @Override
  public void add(Arrangement now, StateBatch out) {
    source.checkSameAs(now.decoder.source);
    int[] position = now.settledPosition();
    if (puzzle.packing.holds(position)) {
      puzzle.packing.add(position, /* label= */ 0, /* cost= */ 0, out);
    }
  }

  @Override
  public Arrangement position(States states, int index) {
    return arrangement(unpack(states, index));
  }

  /** Returns what a function of the user's says of a state, unless it tells merged bodies apart. */
  long ask(ToLongFunction<Arrangement> function, States states, int index) {
    MergeWatch watch = new MergeWatch(this);
    long answer = function.applyAsLong(
        new Arrangement(this, unpack(states, index), /* isUnchecked= */ false, watch));
    watch.stopIfToldApart();
    return answer;
  }

  private int[] unpack(States states, int index) {
    int[] position = new int[puzzle.start.length];
    puzzle.packing.unpack(states, index, position);
    return position;
  }

  Route<Arrangement, Move> route(StateBatch trail) {
    Arrangement[] states = new Arrangement[trail.size()];
    Move[] moves = new Move[trail.size() - 1];
    states[0] = position(trail, 0);
    for (int step = 1; step < states.length; step++) {
      states[step] = position(trail, step);
      moves[step - 1] = move(states[step - 1], trail.label(step), states[step]);
    }
    return Route.of(List.of(states), List.of(moves), moves.length);
  }

  /** Returns the whole move that has {@code label} and leads from one arrangement to the other. */
  @Override
  public Move move(Arrangement before, int label, Arrangement after) {
    int mover = MoveLabels.slotOf(label, bodies.length);
    Move move = move(before, label);
    if (move.offset().isEmpty() || motions[mover].rules.isEmpty()) {
      return move;
    }
    Map<Body, Offset> moved = new LinkedHashMap<>();
    Set<Body> sunk = new LinkedHashSet<>();
    for (int slot = 0; slot < bodies.length; slot++) {
      Body body = bodies[slot];
      Optional<Cell> from = before.cellOf(body);
      Optional<Cell> to = after.cellOf(body);
      if (slot != mover && from.isPresent() && !to.equals(from)) {
        to.ifPresentOrElse(cell -> moved.put(body, cell.minus(from.get())), () -> sunk.add(body));
      }
    }
    return move.alongWith(moved, sunk);
  }

  /** Returns the move that has {@code label}, less what a rule does to the other bodies. */
  Move move(Arrangement before, int label) {
    int slots = bodies.length;
    int slot = MoveLabels.slotOf(label, slots);
    if (MoveLabels.isNamed(label)) {
      return Move.named(bodies[slot], motions[slot].nameAt(MoveLabels.nameOf(label, slots)));
    }
    if (MoveLabels.isTilt(label, slots)) {
      return Move.tilt(MoveLabels.directionOf(label, slots));
    }
    if (MoveLabels.hasDirection(label, slots)) {
      return Move.towards(bodies[slot], MoveLabels.directionOf(label, slots));
    }
    Cell target = puzzle.board.cellAt(MoveLabels.anchorOf(label, slots));
    return Move.by(bodies[slot], target.minus(puzzle.board.cellAt(before.position[slot])));
  }
}
