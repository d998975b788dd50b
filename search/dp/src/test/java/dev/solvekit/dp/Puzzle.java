package dev.solvekit.dp;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** A random set of rules on a small grid, beside its slow twin, which lists every path. */
final class Puzzle {
  /** A path as the twin sees it. */
  record Listed(List<Cell> cells, List<Integer> steps) {}

  final IntGrid grid;
  final int layers;
  final GridDp dp;
  final Optional<Cell> goal;
  private final List<Offset> steps;
  private final BitGrid noData;
  private final int leastDrop;
  private final int bannedStep;

  Puzzle(long seed) {
    Random random = new Random(seed);
    int rows = random.nextInt(1, 7);
    int columns = random.nextInt(1, 7);
    grid = IntGrid.generate(rows, columns, (r, c) -> random.nextInt(4) - (r + c) / 2);
    steps = randomSteps(random);
    boolean isMasked = random.nextInt(3) == 0;
    noData =
        BitGrid.generate(rows, columns, (r, c) -> isMasked && r + c > 0 && random.nextInt(5) == 0);
    leastDrop = random.nextInt(4) == 0 ? 2 : 1;
    bannedStep = random.nextInt(4) == 0 ? random.nextInt(steps.size()) : -1;
    layers = random.nextInt(3) == 0 ? 3 : 1;
    List<Cell> cells = cells();
    goal = Optional.of(cells.get(cells.size() - 1 - random.nextInt(cells.size()) / 3))
        .filter(cell -> random.nextInt(4) > 0);

    GridDp rules = GridDp.over(grid).steps(steps);
    rules = random.nextBoolean() ? rules.descending() : rules.where((from, to) -> to < from);
    rules = leastDrop == 1 ? rules : rules.where((from, to) -> Math.abs(from - to) != 1);
    rules = isMasked ? rules.without(noData) : rules;
    rules = bannedStep < 0
        ? rules
        : rules.whereStep(step -> step.index() != bannedStep || step.fromRow() % 2 == 0);
    rules =
        layers == 1 ? rules : rules.layers(layers, step -> nextLayer(step.layer(), step.index()));
    dp = goal.map(rules::to).orElse(rules);
  }

  private static List<Offset> randomSteps(Random random) {
    List<Offset> window = new ArrayList<>(
        IntStream.range(0, 25).mapToObj(i -> Offset.of(i / 5 - 2, i % 5 - 2)).toList());
    Collections.shuffle(window, random);
    return switch (random.nextInt(3)) {
      case 0 -> Offset.ORTHOGONAL;
      case 1 -> Offset.SURROUNDING;
      default -> window.subList(0, random.nextInt(1, 13));
    };
  }

  private int nextLayer(int layer, int step) {
    return layers == 1 ? 0 : layer + 1 - step % 3;
  }

  List<Cell> cells() {
    return noData.complement().cells();
  }

  int stepCount() {
    return steps.size();
  }

  /** Lists the paths to an end, those that take an earlier step first. */
  List<Listed> paths(Cell cell, int layer) {
    List<Listed> paths = new ArrayList<>();
    boolean canGoOn = false;
    for (int step = 0; step < steps.size() && !goal.equals(Optional.of(cell)); step++) {
      if (allows(cell, layer, step)) {
        canGoOn = true;
        for (Listed rest : paths(cell.plus(steps.get(step)), nextLayer(layer, step))) {
          paths.add(new Listed(prepend(cell, rest.cells()), prepend(step, rest.steps())));
        }
      }
    }
    if (goal.map(cell::equals).orElse(!canGoOn)) {
      paths.add(new Listed(List.of(cell), List.of()));
    }
    return paths;
  }

  private boolean allows(Cell cell, int layer, int step) {
    Cell next = cell.plus(steps.get(step));
    return grid.contains(next)
        && !noData.get(next)
        && grid.get(cell) - grid.get(next) >= leastDrop
        && (step != bannedStep || cell.row() % 2 == 0)
        && nextLayer(layer, step) >= 0
        && nextLayer(layer, step) < layers;
  }

  private static <T> List<T> prepend(T first, List<T> rest) {
    List<T> all = new ArrayList<>(List.of(first));
    all.addAll(rest);
    return all;
  }
}
