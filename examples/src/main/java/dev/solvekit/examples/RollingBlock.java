package dev.solvekit.examples;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.Survey;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Body;
import dev.solvekit.statespace.grid.Condition;
import dev.solvekit.statespace.grid.Draft;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.Level;
import dev.solvekit.statespace.grid.LevelGenerator;
import dev.solvekit.statespace.grid.Motion;
import dev.solvekit.statespace.grid.Move;
import java.util.List;

/** A week of daily levels: roll a block until it stands on the goal. A switch works a bridge. */
public final class RollingBlock {
  private static final Axis POSE = Axis.below(3); // It stands, lies in a row, or in a column.
  private static final Axis BRIDGE = Axis.below(2);
  private static final List<Offset> FAR_END =
      List.of(Offset.of(0, 0), Offset.of(0, 1), Offset.of(1, 0));
  private static final CharGrid FIRST =
      CharGrid.parse("B...#...\n....=...\n....#...\n.S..#.G.\n....#...");

  private RollingBlock() {}

  public static void main(String[] arguments) {
    LevelGenerator<CharGrid> levels =
        LevelGenerator.of(FIRST, RollingBlock::game, (map, start, random) -> {
          Cell one = map.cellAt(random.nextInt(map.cellCount()));
          Cell other = map.cellAt(random.nextInt(map.cellCount()));
          return map.with(one, map.get(other)).with(other, map.get(one));
        });
    for (int day = 1; day <= 7; day++) {
      Level<CharGrid> level = levels.generate(10 + 3 * day, day).orElseThrow();
      Survey<Arrangement, Move> survey = level.puzzle().survey().orElseThrow();
      Arrangement start = level.start();
      System.out.println(
          "day " + day + ": " + level + ", " + survey.countShortest(start) + " ways");
      System.out.println(level.design().format().replace('B', '.'));
      System.out.println("hint: " + survey.hint(start).flatMap(Move::direction).orElseThrow());
    }
  }

  private static GridPuzzle game(CharGrid map) {
    Body block = Body.at(map.cellOf('B'))
        .carrying(POSE, 0, pose -> List.of(Offset.of(0, 0), FAR_END.get(pose)));
    Cell button = map.cellOf('S');
    return GridPuzzle.on(Board.of(map.where("#")))
        .carrying(BRIDGE, 0, out -> Board.of(map.where(out == 1 ? "#" : "#=")))
        .with(block)
        .movedBy(Motion.named(List.of(Direction.values()), RollingBlock::roll))
        .afterEachMove(at -> {
          if (at.isCovered(button.row(), button.column())) {
            at.set(BRIDGE, 1 - at.get(BRIDGE));
          }
        })
        .goal(Condition.at(block, map.cellOf('G')).and(Condition.carries(block, 0)));
  }

  /** The block falls over, gets up, or rolls sideways. Its anchor is its top left cell. */
  private static void roll(Draft at, Body block, Direction way) {
    Offset step = way.offset();
    int along = step.rows() == 0 ? 1 : 2;
    int before = at.get(block);
    int after = before == 0 ? along : before == along ? 0 : before;
    boolean forward = step.rows() + step.columns() > 0;
    int cells = (forward ? before : after) == along ? 2 : 1;
    at.moveTo(
        block, at.row(block) + cells * step.rows(), at.column(block) + cells * step.columns());
    at.set(block, after);
  }
}
