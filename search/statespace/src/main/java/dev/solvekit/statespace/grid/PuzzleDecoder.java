package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import dev.solvekit.statespace.grid.bodies.CompiledPuzzle;
import dev.solvekit.statespace.grid.bodies.MoveLabels;
import dev.solvekit.statespace.grid.bodies.Occupancy;
import dev.solvekit.statespace.grid.bodies.PuzzleRules;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Translates between a compiled puzzle and the exported types. Immutable. */
final class PuzzleDecoder {
  final Board board;
  final Body[] bodies;
  final CompiledPuzzle puzzle;
  private final Motion[] motions;

  PuzzleDecoder(Board board, Body[] bodies, Motion[] motions, CompiledPuzzle puzzle) {
    this.board = board;
    this.bodies = bodies;
    this.motions = motions;
    this.puzzle = puzzle;
  }

  int slotOf(Body body) {
    return PuzzleBodies.slotOf(body, bodies);
  }

  PuzzleRules rules(Goal forbidden) {
    return new PuzzleRules(puzzle, occupancy -> slot -> callRules(occupancy, slot), forbidden);
  }

  private void callRules(Occupancy occupancy, int slot) {
    for (Motion.Rule rule : motions[slot].rules) {
      rule.moves(bodies[slot], new Arrangement(this, occupancy.anchors.clone()), next -> {
        checkArgument(
            next.decoder == this, "a rule must start from the arrangement that it is given");
        occupancy.offerFromRule(slot, next.anchors);
      });
    }
  }

  Arrangement arrangement(States states, int index) {
    return new Arrangement(this, puzzle.packing.unpack(states, index));
  }

  Route<Arrangement, Move> route(StateBatch trail) {
    Arrangement[] states = new Arrangement[trail.size()];
    Move[] moves = new Move[trail.size() - 1];
    states[0] = arrangement(trail, 0);
    for (int step = 1; step < states.length; step++) {
      states[step] = arrangement(trail, step);
      moves[step - 1] = move(states[step - 1], trail.label(step), states[step]);
    }
    return Route.of(List.of(states), List.of(moves), moves.length);
  }

  /** Returns the whole move that has {@code label} and leads from one arrangement to the other. */
  Move move(Arrangement before, int label, Arrangement after) {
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
    if (MoveLabels.isTilt(label, slots)) {
      return Move.tilt(MoveLabels.directionOf(label, slots));
    }
    if (MoveLabels.hasDirection(label, slots)) {
      return Move.towards(bodies[slot], MoveLabels.directionOf(label, slots));
    }
    Cell target = puzzle.board.cellAt(MoveLabels.anchorOf(label, slots));
    return Move.by(bodies[slot], target.minus(puzzle.board.cellAt(before.anchors[slot])));
  }
}
