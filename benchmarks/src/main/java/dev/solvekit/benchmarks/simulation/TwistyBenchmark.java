package dev.solvekit.benchmarks.simulation;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.NeedsData;
import dev.solvekit.core.Budget;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import dev.solvekit.simulation.twisty.PuzzleSolver;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * From the text of a definition to its depths, or to shortest solutions of all its scrambles, with
 * a new solver each time. The peer, twsearch, is native and is timed apart, with the same memory.
 */
@Case("Twisty puzzles, tables included")
@NeedsData
public class TwistyBenchmark extends Comparison {
  private static final Budget MEMORY = Budget.unlimited().withMaxMemory(256 << 20);

  @Param({
    "depths 2x2x2 U,R,F", "depths 2x2x2 U,R", "depths pyraminx U,L,R,B",
        "depths skewb DFR,UBR,UFL,DBL",
    "depths puzzler-novice all", "solve 2x2x2 U,R,F", "solve pyraminx U,L,R,B",
        "solve pyraminx all",
    "solve skewb DFR,UBR,UFL,DBL", "solve puzzler-novice all", "solve 3x3x3 all", "solve 3x3x3 U,R",
    "solve fto all", "solve megaminx all"
  })
  public String task = "";

  private String definition = "";
  private String moves = "";
  private String known = "";
  private List<String> scrambles = List.of();

  @Setup
  public void read() {
    List<String> words = Splitter.on(' ').splitToList(task);
    String file = words.get(1) + ".tws";
    moves = words.get(2);
    definition = String.join("\n", dataLines("twisty/" + file));
    scrambles = column("optimal.tsv", file, 3);
    known = task.startsWith("depths")
        ? column("distances.tsv", file, 3).get(0)
        : String.join(" ", column("optimal.tsv", file, 2));
  }

  private List<String> column(String table, String file, int index) {
    return dataLines("twisty/" + table).stream()
        .filter(row -> row.startsWith(file + "\t" + moves + "\t"))
        .map(row -> Splitter.on('\t').splitToList(row).get(index))
        .toList();
  }

  @Benchmark
  public String ours() {
    PermutationPuzzle puzzle = PermutationPuzzle.parse(definition);
    PuzzleSolver solver =
        moves.equals("all") ? puzzle.solver() : puzzle.solver().only(moves.split(",", -1));
    List<?> numbers = task.startsWith("depths")
        ? solver.positionsPerDepth(MEMORY).orElseThrow()
        : scrambles.stream()
            .map(scramble -> solver
                .shortest(puzzle.solved().apply(scramble), MEMORY)
                .orElseThrow()
                .size())
            .toList();
    return answer(Joiner.on(' ').join(numbers), known);
  }
}
