package dev.solvekit.simulation.twisty.search;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.twisty.rank.Coordinate;
import dev.solvekit.simulation.twisty.rank.MoveSet;
import dev.solvekit.simulation.twisty.search.TablePlanner.Pair;
import dev.solvekit.statespace.DistanceTable;
import dev.solvekit.statespace.RankSink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Pattern databases (J. Culberson and J. Schaeffer, 1998; R. E. Korf, "Finding optimal solutions to
 * Rubik's Cube using pattern databases", 1997). Each holds the fewest moves that solve two
 * coordinates, which is never more than the whole position needs. Immutable.
 *
 * @param tables those with the greatest mean distance, which prune most, come first
 * @param sizeLimit the most entries that one table was allowed
 * @param bytes what they and their move tables hold
 */
record PruningTables(List<PruningTables.Table> tables, long sizeLimit, long bytes) {
  static final PruningTables NONE = new PruningTables(List.of(), 0, 0);

  /** Tables that follow ones no deeper than this will fit four bits, or lose little by them. */
  private static final int SHALLOW = 11;

  /** A rank is {@code major * minor.size + minor}. No lower bound is above {@code greatest}. */
  record Table(Coordinate major, Coordinate minor, DistanceTable distances, int greatest) {
    double meanDistance() {
      List<Long> layers = distances.statesPerDepth();
      double ranks = 0;
      double moves = 0;
      for (int depth = 0; depth < layers.size(); depth++) {
        ranks += layers.get(depth).doubleValue();
        moves += depth * layers.get(depth).doubleValue();
      }
      return moves / ranks;
    }
  }

  long entries() {
    return tables.stream().mapToLong(table -> table.distances.size()).sum();
  }

  /**
   * Builds the tables to follow these, within {@code maxBytes}. If the larger limit gives no better
   * ones, these are kept.
   */
  Outcome<PruningTables> grow(
      MoveSet moves, char[] goal, long limit, long maxBytes, Phases phases) {
    long[] held = {0};
    Outcome<List<Pair>> plan =
        phases.solve(left -> Meter.run(left.withMaxMemory(maxBytes), meter -> {
          List<Pair> pairs = new TablePlanner(moves, goal, limit, meter).plan();
          held[0] = meter.memory().held();
          return Outcome.solved(pairs);
        }));
    return plan.flatMap(pairs -> {
      long entries = pairs.stream().mapToLong(Pair::size).sum();
      long largest =
          tables.stream().mapToLong(table -> table.distances.size()).max().orElse(0);
      if (pairs.stream().allMatch(pair -> pair.size() <= largest)
          && pairs.size() >= tables.size()) {
        return Outcome.solved(new PruningTables(tables, limit, bytes));
      }
      boolean shallow =
          !tables.isEmpty() && tables.stream().allMatch(table -> table.greatest <= SHALLOW);
      long total = held[0] + (shallow ? entries / 2 : entries);
      if (total > maxBytes) {
        return Outcome.stopped(StopReason.MEMORY);
      }
      return build(pairs, moves.size(), shallow, maxBytes, phases)
          .map(built -> new PruningTables(built, limit, total));
    });
  }

  private static Outcome<List<Table>> build(
      List<Pair> pairs, int moves, boolean shallow, long maxBytes, Phases phases) {
    List<Table> built = new ArrayList<>();
    for (Pair pair : pairs) {
      Outcome<DistanceTable> outcome = phases.solve(left -> DistanceTable.over(
              pair.size(), (rank, next) -> addNeighbours(pair, moves, rank, next))
          .from(0)
          .reversible()
          .entries(shallow ? DistanceTable.Entry.NIBBLE : DistanceTable.Entry.BYTE)
          .build(left.withMaxMemory(maxBytes)));
      if (!(outcome instanceof Outcome.Solved<DistanceTable> solved)) {
        return outcome.map(none -> built);
      }
      DistanceTable distances = solved.value();
      int greatest = distances.statesPerDepth().size() - (distances.isComplete() ? 1 : 0);
      built.add(new Table(pair.major(), pair.minor(), distances, greatest));
    }
    built.sort(Comparator.comparingDouble(Table::meanDistance).reversed());
    return Outcome.solved(List.copyOf(built));
  }

  private static void addNeighbours(Pair pair, int moves, long rank, RankSink next) {
    long rowLength = pair.minor().size;
    int[] majors = pair.major().afterMove;
    int[] minors = pair.minor().afterMove;
    int major = (int) (rank / rowLength) * moves;
    int minor = (int) (rank % rowLength) * moves;
    int move = 0;
    while (move < moves && next.add(majors[major + move] * rowLength + minors[minor + move])) {
      move++;
    }
  }
}
