package dev.solvekit.statespace.grid;

import dev.solvekit.core.Axis;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A random game with every kind of state, and its rules the slow way. Two interchangeable blocks
 * step, or turn between three shapes. A block whose anchor arrives on the switch flips the board's
 * number, which closes a gate and opens a trapdoor. A block sinks when it is all over holes.
 */
final class PlainTumblers {
  static final List<List<Offset>> SHAPES = List.of(
      List.of(Offset.of(0, 0)),
      List.of(Offset.of(0, 0), Offset.of(0, 1)),
      List.of(Offset.of(-1, 0), Offset.of(0, 0)));
  private static final Axis POSE = Axis.between(1, 3);
  private static final Axis GATE = Axis.below(2);

  record Block(Cell anchor, int pose) {
    List<Cell> cells() {
      return SHAPES.get(pose - 1).stream().map(anchor::plus).toList();
    }
  }

  /** Sunk blocks are left out. */
  record Position(Set<Block> blocks, int gate) {}

  final List<Body> bodies;
  private final BitGrid walls;
  private final Cell hole;
  private final Cell gate;
  private final Cell trapdoor;
  private final Cell button;
  private final Cell target;

  PlainTumblers(long seed) {
    List<Cell> cells = new ArrayList<>(BitGrid.filled(3, 4, true).cells());
    Collections.shuffle(cells, new Random(seed));
    walls =
        BitGrid.generate(3, 4, (row, column) -> cells.subList(0, 2).contains(Cell.of(row, column)));
    hole = cells.get(2);
    gate = cells.get(3);
    trapdoor = cells.get(4);
    button = cells.get(5);
    target = cells.get(6);
    bodies = cells.subList(7, 9).stream()
        .map(cell -> Body.at(cell).carrying(POSE, 1, pose -> SHAPES.get(pose - 1)))
        .toList();
  }

  GridPuzzle puzzle() {
    return GridPuzzle.on(Board.of(walls))
        .carrying(GATE, 0, shut -> Board.of(walls.with(gate, shut == 1)).withHoles(holes(shut)))
        .withInterchangeable(bodies)
        .movedBy(Motion.step())
        .movedBy(Motion.named(
            List.of("turn"), (at, body, name) -> at.set(body, at.get(body) % 3 + 1)))
        .afterEachMove(at -> {
          if (at.isCovered(button.row(), button.column())) {
            Body on = at.bodyAt(button.row(), button.column());
            if (at.hasMoved(on) && at.row(on) == button.row() && at.column(on) == button.column()) {
              at.set(GATE, 1 - at.get(GATE));
            }
          }
        })
        .goal(Condition.anyAt(bodies, List.of(target))
            .and(Condition.allCarry(bodies, 2))
            .and(Condition.boardCarries(GATE, 1)));
  }

  Position read(Arrangement now) {
    Set<Block> blocks = now.anchorsOf(bodies).stream()
        .map(cell -> new Block(cell, now.numberAt(cell).orElseThrow()))
        .collect(Collectors.toSet());
    return new Position(blocks, now.get(GATE));
  }

  Position start() {
    return new Position(
        bodies.stream().map(body -> new Block(body.cells().get(0), 1)).collect(Collectors.toSet()),
        0);
  }

  boolean isSolved(Position now) {
    return now.gate == 1
        && now.blocks.size() == 2
        && now.blocks.stream().allMatch(block -> block.pose == 2)
        && now.blocks.stream().anyMatch(block -> block.anchor.equals(target));
  }

  /** Returns one position for each legal move. */
  List<Position> successors(Position now) {
    List<Position> all = new ArrayList<>();
    for (Block block : now.blocks) {
      for (Offset step : Offset.ORTHOGONAL) {
        Block moved = new Block(block.anchor.plus(step), block.pose);
        Optional<Position> next = replaced(now, block, moved);
        (moved.anchor.equals(button)
                ? next.flatMap(on -> settled(List.copyOf(on.blocks), 1 - on.gate))
                : next)
            .ifPresent(all::add);
      }
      replaced(now, block, new Block(block.anchor, block.pose % 3 + 1)).ifPresent(all::add);
    }
    return all;
  }

  private Optional<Position> replaced(Position now, Block old, Block fresh) {
    return settled(
        now.blocks.stream().map(block -> block.equals(old) ? fresh : block).toList(), now.gate);
  }

  private Optional<Position> settled(List<Block> blocks, int shut) {
    List<Cell> covered =
        blocks.stream().flatMap(block -> block.cells().stream()).toList();
    boolean fits = Set.copyOf(covered).size() == covered.size()
        && covered.stream()
            .allMatch(cell ->
                walls.contains(cell) && !walls.get(cell) && !(shut == 1 && cell.equals(gate)));
    Set<Block> left = blocks.stream()
        .filter(block -> !holes(shut).containsAll(block.cells()))
        .collect(Collectors.toSet());
    return fits ? Optional.of(new Position(left, shut)) : Optional.empty();
  }

  private List<Cell> holes(int shut) {
    return shut == 1 ? List.of(hole, trapdoor) : List.of(hole);
  }
}
