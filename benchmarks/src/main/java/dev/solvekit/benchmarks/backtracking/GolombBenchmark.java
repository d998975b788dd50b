package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.Constraints;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Axis;
import java.util.List;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Both sides have a variable for each distance, at least as long as its gaps must be, and the first
 * gap shorter than the last.
 */
@Case("Golomb ruler of 10 marks, model and prove the shortest")
@Warmup(iterations = 1, time = ChocoSearch.WARM_UP_SECONDS)
public class GolombBenchmark extends Comparison {
  private static final int MARKS = 10;
  private static final int MAX_LENGTH = MARKS * MARKS;

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
  }

  @Benchmark
  public int ours() {
    return answer(shortest(/* inOrder= */ false));
  }

  @Benchmark
  public int oursBranchingOnTheMarks() {
    return answer(shortest(/* inOrder= */ true));
  }

  @Benchmark
  @Peer(
      value = "Choco, marks in order",
      against = {"ours", "oursBranchingOnTheMarks"})
  public int choco() {
    return answer(shortest(ChocoSearch.INPUT_ORDER, "BC"));
  }

  static int leastSpan(int gaps) {
    return gaps * (gaps + 1) / 2;
  }

  private static int shortest(boolean inOrder) {
    List<Axis> marks = Constraints.variables(MARKS, 0, MAX_LENGTH);
    List<Axis> distances = Constraints.variables(leastSpan(MARKS - 1), 1, MAX_LENGTH);
    Axis length = marks.get(MARKS - 1);
    Constraints model = Constraints.over(
            Stream.concat(marks.stream(), distances.stream()).toList())
        .equal(marks.get(0), 0)
        .allDifferent(distances)
        .less(distances.get(0), distances.get(distances.size() - 1))
        .cost(length);
    for (int from = 0, pair = 0; from < MARKS; from++) {
      for (int to = from + 1; to < MARKS; to++) {
        Axis distance = distances.get(pair++);
        model = model
            .sum(List.of(marks.get(to), marks.get(from), distance), new int[] {1, -1, -1}, 0)
            .sumBetween(List.of(distance), leastSpan(to - from), MAX_LENGTH)
            .sumBetween(
                List.of(length, distance),
                new int[] {1, -1},
                leastSpan(MARKS - 1 - to + from),
                MAX_LENGTH);
      }
    }
    return (inOrder ? model.branchingOn(marks) : model)
        .search()
        .cheapest()
        .orElseThrow()
        .get(length);
  }

  static int shortest(ChocoSearch search, String consistency) {
    Model model = new Model();
    boolean bounded = consistency.equals("BC");
    IntVar[] marks = model.intVarArray(MARKS, 0, MAX_LENGTH, bounded);
    IntVar[] distances = model.intVarArray(leastSpan(MARKS - 1), 1, MAX_LENGTH, bounded);
    IntVar length = marks[MARKS - 1];
    model.arithm(marks[0], "=", 0).post();
    model.allDifferent(distances, consistency).post();
    model.arithm(distances[0], "<", distances[distances.length - 1]).post();
    for (int from = 0, pair = 0; from < MARKS; from++) {
      for (int to = from + 1; to < MARKS; to++) {
        IntVar distance = distances[pair++];
        model.arithm(marks[to], "-", marks[from], "=", distance).post();
        model.arithm(distance, ">=", leastSpan(to - from)).post();
        model
            .arithm(length, "-", distance, ">=", leastSpan(MARKS - 1 - to + from))
            .post();
      }
    }
    return search.on(model, marks).findOptimalSolution(length, Model.MINIMIZE).getIntVal(length);
  }
}
