package dev.solvekit.statespace.grid;

import dev.solvekit.core.Axis;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.PackedSpace;
import dev.solvekit.statespace.Survey;
import dev.solvekit.statespace.problems.Klotski;
import dev.solvekit.statespace.problems.RushHour;
import dev.solvekit.testing.BudgetContract;
import java.util.List;

final class BodiesBudgetTest extends BudgetContract {
  @Override
  protected List<Search> searches() {
    Body one = Body.at(Cell.of(0, 0));
    Body other = Body.at(Cell.of(0, 1));
    List<Body> both = List.of(one, other);
    Condition far = Condition.allAt(both, List.of(Cell.of(12, 12), Cell.of(12, 11)));
    GridPuzzle pair = GridPuzzle.on(Board.of(13, 13))
        .withInterchangeable(both)
        .movedBy(Motion.step())
        .goal(far);
    Condition namesOne = Condition.of(now -> now.cellOf(one).isEmpty());
    Klotski klotski = Klotski.parse("BAAC/BAAC/DFFE/DGHE/I..J");
    return List.of(
        Search.solving("shortest", pair::shortest),
        Search.solving("shortest, guided", pair.guidedBy(now -> 0)::shortest),
        Search.solving("shortest, unmerged", pair.forbid(namesOne)::shortest),
        Search.solving("any", pair.guidedBy(now -> 0)::any),
        Search.solving("countShortest", pair::countShortest),
        Search.counting("countReachable", pair::countReachable),
        Search.counting("countReachable, unmerged", pair.forbid(namesOne)::countReachable),
        Search.solving("survey", budget -> pair.survey(budget).map(Survey::positionsPerDepth)),
        Search.solving(
            "survey of one-way moves",
            budget -> PackedSpace.of((n, next) -> next.add(Math.min(n + 1, 11_000)))
                .from(0)
                .toState(11_000)
                .survey(budget)
                .map(Survey::deadEnds)),
        Search.solving("generator", budget -> RushHour.generate(16, 1, budget)),
        Search.solving("Klotski", klotski::solve),
        Search.counting("Klotski's positions", klotski::countReachable));
  }

  @Override
  protected List<Search> searchesWithHugeSetUp() {
    Body slab = Body.covering(BitGrid.filled(40, 40, true).cells());
    GridPuzzle large = GridPuzzle.on(Board.of(1500, 1500))
        .with(slab)
        .movedBy(Motion.step())
        .goal(Condition.at(slab, Cell.of(960, 960)));
    Body dot = Body.at(Cell.of(0, 0));
    GridPuzzle switches = GridPuzzle.on(Board.of(20, 20))
        .carrying(Axis.subsetsOf(14), 0, open -> Board.of(20, 20))
        .with(dot)
        .movedBy(Motion.step());
    return List.of(
        Search.solving("a large body", large::shortest),
        Search.solving("a large body, any", large::any),
        Search.solving("a large body, countShortest", large::countShortest),
        Search.solving("a large body, survey", large::survey),
        Search.counting("many boards", switches::countReachable));
  }
}
