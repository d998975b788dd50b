package dev.solvekit.simulation.twisty;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.twisty.PlainPuzzle.FREE;

import com.google.common.collect.TreeMultiset;
import com.google.common.primitives.Ints;
import dev.solvekit.core.Outcome;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

final class PuzzleSolverPropertiesTest {
  @Property(tries = 300)
  void solver_onARandomPuzzle_agreesWithPlainBfs(@ForAll long seed) {
    Random random = new Random(seed);
    PlainPuzzle plain = new PlainPuzzle(random);
    PermutationPuzzle puzzle = PermutationPuzzle.parse(plain.toTws());
    assertThat(PermutationPuzzle.parse(puzzle.format())).isEqualTo(puzzle);

    List<String> allowed =
        puzzle.moves().stream().filter(move -> random.nextInt(6) > 0).toList();
    List<Integer> ignored = somePieces(plain, random);
    List<Integer> unoriented = somePieces(plain, random);
    PuzzleSolver solver = puzzle
        .solver()
        .only(allowed.toArray(String[]::new))
        .ignoring("S0", Ints.toArray(ignored))
        .ignoringOrientation("S0", Ints.toArray(unoriented));
    UnaryOperator<List<Integer>> seen = position -> IntStream.range(0, position.size())
        .mapToObj(place -> {
          int piece = position.get(place) / 10;
          if (place < plain.sizes[0] && ignored.contains(piece)) {
            return 990 + FREE;
          }
          return place < plain.sizes[0] && unoriented.contains(piece)
              ? 10 * piece + FREE
              : position.get(place);
        })
        .toList();
    List<Integer> goal = seen.apply(plain.solved);
    Map<List<Integer>, Integer> depths = plain.depthsFrom(goal, allowed);

    assertThat(solver.countPositions()).isEqualTo(BigInteger.valueOf(depths.size()));
    assertThat(solver.positionsPerDepth().orElseThrow())
        .isEqualTo(TreeMultiset.create(depths.values()).entrySet().stream()
            .map(layer -> (long) layer.getCount())
            .toList());

    List<String> scramble =
        random.ints(15, 0, puzzle.moves().size()).mapToObj(puzzle.moves()::get).toList();
    boolean scrambled = random.nextBoolean();
    List<Integer> start =
        scrambled ? plain.replay(plain.solved, scramble) : plain.reassembled(random);
    PuzzlePosition position = puzzle.parsePosition(plain.toScramble(start));
    if (scrambled) {
      assertThat(puzzle.solved().apply(scramble)).isEqualTo(position);
      position = puzzle.solved().apply(scramble);
    }
    Integer depth = depths.get(seen.apply(start));
    Statistics.collect(depth == null ? "impossible" : depth < 4 ? "near" : "far");
    Statistics.coverage(kinds -> List.of("impossible", "near", "far")
        .forEach(kind -> kinds.check(kind).count(count -> count > 0)));
    List<List<String>> all = new ArrayList<>();
    assertThat(solver.forEachShortest(position, all::add).isExact()).isTrue();
    if (depth == null) {
      assertThat(solver.shortest(position)).isEqualTo(Outcome.impossible());
      assertThat(solver.any(position)).isEqualTo(Outcome.impossible());
      assertThat(all).isEmpty();
      return;
    }
    assertThat(seen.apply(plain.replay(start, solver.any(position).orElseThrow())))
        .isEqualTo(goal);
    assertThat(all).containsNoDuplicates();
    for (List<String> solution : all) {
      assertThat(solution).hasSize(depth);
      assertThat(solution.stream().allMatch(move -> allowed.contains(move.substring(0, 1))))
          .isTrue();
      assertThat(seen.apply(plain.replay(start, solution))).isEqualTo(goal);
    }
    assertThat(solver.shortest(position).orElseThrow()).isEqualTo(all.get(0));
    List<List<String>> onTables = new ArrayList<>();
    solver.buildTables(1 << 20).forEachShortest(position, onTables::add);
    assertThat(onTables).isEqualTo(all);
  }

  private static List<Integer> somePieces(PlainPuzzle plain, Random random) {
    boolean any = random.nextInt(4) == 0;
    return plain
        .placesOf(0)
        .filter(piece -> any && random.nextBoolean())
        .boxed()
        .toList();
  }
}
