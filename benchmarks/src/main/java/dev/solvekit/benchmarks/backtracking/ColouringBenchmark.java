package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.Constraints;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Axis;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Both sides fix the colours of a greedy clique, and minimise the highest colour. */
@Case("Graph colouring, the fewest colours of 5 random graphs on 50 vertices")
@Warmup(iterations = 1, time = ChocoSearch.WARM_UP_SECONDS)
public class ColouringBenchmark extends Comparison {
  private static final int VERTICES = 50;
  private static final int MAX_COLOUR = 19;

  /** Cell (a, b) is set, for a below b, if the two are joined. */
  private final List<BitGrid> graphs = IntStream.range(0, 5)
      .mapToObj(Random::new)
      .map(random -> BitGrid.generate(VERTICES, VERTICES, (a, b) -> a < b && random.nextBoolean()))
      .toList();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
  }

  @Benchmark
  public List<Integer> ours() {
    return answer(graphs.stream().map(ColouringBenchmark::highestColour).toList());
  }

  @Benchmark
  @Peer("Choco, conflict weights")
  public List<Integer> choco() {
    return answer(choco(ChocoSearch.CONFLICT_WEIGHTS));
  }

  List<Integer> choco(ChocoSearch search) {
    return graphs.stream().map(graph -> highestColour(graph, search)).toList();
  }

  private static int highestColour(BitGrid graph) {
    List<Axis> all = Constraints.variables(VERTICES + 1, 0, MAX_COLOUR);
    Axis highest = all.get(VERTICES);
    Constraints model = Constraints.over(all).cost(highest);
    for (Cell edge : graph.cells()) {
      model = model.notEqual(all.get(edge.row()), all.get(edge.column()));
    }
    for (Axis colour : all.subList(0, VERTICES)) {
      model = model.lessOrEqual(colour, highest);
    }
    List<Integer> clique = clique(graph);
    for (int i = 0; i < clique.size(); i++) {
      model = model.equal(all.get(clique.get(i)), i);
    }
    return model.search().cheapest().orElseThrow().get(highest);
  }

  private static int highestColour(BitGrid graph, ChocoSearch search) {
    Model model = new Model();
    IntVar[] colours = model.intVarArray(VERTICES, 0, MAX_COLOUR, /* boundedDomain= */ false);
    IntVar highest = model.intVar(0, MAX_COLOUR);
    graph
        .cells()
        .forEach(edge ->
            model.arithm(colours[edge.row()], "!=", colours[edge.column()]).post());
    model.max(highest, colours).post();
    List<Integer> clique = clique(graph);
    for (int i = 0; i < clique.size(); i++) {
      model.arithm(colours[clique.get(i)], "=", i).post();
    }
    return search
        .on(model, colours)
        .findOptimalSolution(highest, Model.MINIMIZE)
        .getIntVal(highest);
  }

  /** Returns the largest of the cliques that grow greedily from each vertex. */
  private static List<Integer> clique(BitGrid graph) {
    List<Integer> largest = List.of();
    for (int first = 0; first < VERTICES; first++) {
      List<Integer> clique = new ArrayList<>(List.of(first));
      for (int next = first + 1; next < VERTICES; next++) {
        int candidate = next;
        if (clique.stream().allMatch(member -> graph.get(member, candidate))) {
          clique.add(candidate);
        }
      }
      largest = clique.size() > largest.size() ? clique : largest;
    }
    return largest;
  }
}
