package dev.solvekit.dp;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.problems.Downhill;
import dev.solvekit.dp.problems.FlowAccumulation;
import dev.solvekit.testing.BudgetContract;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

final class BudgetTest extends BudgetContract {
  private static final Axis ROW = Axis.below(120);
  private static final Axis COLUMN = Axis.below(120);
  private static final StateDp LATTICE = StateDp.over(ROW, COLUMN);

  @Override
  protected List<Search> searches() {
    return Stream.of(onGrids(), onStates("memoized ", LATTICE), onStates("swept ", LATTICE.sweep()))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Search> onStates(String order, StateDp dp) {
    DpFunctions.ToLong2 sum =
        (at, r, c) -> 1 + (at.valueOr(r - 1, c, 0) + at.valueOr(r, c - 1, 0)) % 9;
    DpFunctions.Visit2<DpView.Options> options = (at, r, c) -> {
      at.option(r - c);
      at.option(1).plus(r - 1, c);
      at.option(2).plus(r, c - 1);
    };
    Function<DpView.OfObject<String>, String> text =
        at -> at.valueOr(at.get(ROW) - 1, at.get(COLUMN), "a").substring(0, 1)
            + at.valueOr(at.get(ROW), at.get(COLUMN) - 1, "b").charAt(0);
    StateMoves moves = dp.moves((next, r, c) -> {
          next.add(r + 1, c);
          next.add(r, c + 1);
        })
        .from(0, 0);
    return List.of(
        Search.solving(order + "longs", budget -> dp.longs(sum).get(budget, 119, 119)),
        Search.solving(order + "residues", budget -> dp.longsModulo(7, sum).sum(budget)),
        Search.solving(order + "greatest", budget -> dp.longs(sum).greatest(budget)),
        Search.solving(order + "grid", budget -> dp.longs(sum).toGrid(ROW, COLUMN, budget)),
        Search.solving(order + "doubles", budget -> dp.doubles(at -> 1).least(budget)),
        Search.solving(order + "objects", budget -> dp.objects(text).get(budget, 119, 119)),
        Search.solving(
            order + "options", budget -> dp.minimize(options).orElse(0).sum(budget)),
        Search.solving(order + "plan", budget -> dp.minimize(options).plan(budget, 119, 119)),
        Search.solving(order + "best plan", budget -> dp.maximize(options).best(budget)),
        Search.solving(order + "counts", budget -> moves.countsModulo(7).get(budget, 119, 119)),
        Search.solving(order + "exact", budget -> moves.exactCounts().get(budget, 119, 119)),
        Search.solving(order + "chances", budget -> moves.probabilities().sum(budget)));
  }

  @Override
  protected List<Search> searchesWithHugeSetUp() {
    GridDp plain = GridDp.over(1500, 1500);
    StateDp wide = StateDp.over(Axis.below(4), Axis.below(1 << 20));
    return List.of(
        Search.solving("walks", budget -> plain.walkCountsModulo(9, 7).sum(budget)),
        Search.solving("a memo", budget -> wide.longs(at -> 0).sum(budget)),
        Search.solving("a sweep", budget -> wide.sweep().longs(at -> 0).sum(budget)));
  }

  private static List<Search> onGrids() {
    IntGrid slope = IntGrid.generate(90, 90, (row, column) -> -row - column);
    Cell top = Cell.of(0, 0);
    Cell bottom = Cell.of(89, 89);
    GridDp dp = GridDp.over(slope).descending().to(bottom);
    GridDp layered = dp.layers(2, step -> step.index() % 2);
    GridDp lattice = GridDp.over(slope).steps(List.of(Offset.of(0, 1), Offset.of(1, 0)));
    FlowAccumulation flow = FlowAccumulation.on(IntGrid.generate(6000, 3, (row, column) -> -row));
    return List.of(
        Search.solving("a swept cell", budget -> lattice.pathCountsModulo(97).get(top, budget)),
        Search.solving("a swept grid", budget -> lattice.longs(DpState::row).greatest(budget)),
        Search.solving("exact walks", budget -> dp.walkCounts(3).get(top, budget)),
        Search.solving("modular walks", budget -> dp.walkCountsModulo(3, 97).sum(budget)),
        Search.solving(
            "flow", budget -> flow.solve(budget).map(rivers -> rivers.accumulation(9, 0))),
        Search.solving("one count", budget -> dp.countPaths(top, bottom, budget)),
        Search.solving("exact counts", budget -> dp.pathCounts().get(top, budget)),
        Search.solving("modular counts", budget -> dp.pathCountsModulo(97).get(top, budget)),
        Search.counting("saturated counts", budget -> dp.saturatedPathCounts().fill(budget)),
        Search.solving("layered counts", budget -> layered.pathCountsModulo(97).get(top, budget)),
        Search.solving("cheapest path", budget -> layered.cheapestPaths().from(top, budget)),
        Search.counting("greatest costs", budget -> dp.costliestPaths().fill(budget)),
        Search.solving("longest path", budget -> dp.longestPaths().best(budget)),
        Search.solving(
            "longest path from some cells",
            budget -> dp.longestPaths().bestFrom(List.of(Cell.of(0, 0), Cell.of(1, 1)), budget)),
        Search.solving("longs", budget -> dp.longs(DpState::row).get(top, budget)),
        Search.solving("doubles", budget -> dp.doubles(DpState::row).get(top, budget)),
        Search.solving("objects", budget -> dp.objects(at -> "a").get(top, budget)),
        Search.solving("downhill", budget -> Downhill.on(slope).solve(budget)));
  }
}
