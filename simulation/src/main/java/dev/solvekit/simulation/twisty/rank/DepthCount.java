package dev.solvekit.simulation.twisty.rank;

import com.google.common.math.LongMath;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.DistanceTable;
import dev.solvekit.statespace.RankSink;
import dev.solvekit.statespace.StateSpace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the positions at each depth, by breadth-first search from the goal.
 *
 * <p>The rank of a position has a digit for each family of features, or for a whole orbit. Each
 * rank costs two bits. If there are too many ranks for that, the positions themselves are kept in a
 * hash table, which at least gives the first depths.
 */
public final class DepthCount {
  /** The most values of a feature, and the most entries of a move table. */
  private static final int LARGEST_FEATURE = 1 << 18;

  private static final int LARGEST_MOVE_TABLE = 1 << 23;

  /** Digits are joined while their move table stays in the processor's cache. */
  private static final int SMALL_DIGIT = 1 << 12;

  /** With more ranks than this for each position, a hash table is the smaller. */
  private static final int MOST_SPARSE = 256;

  private static final long MOST_RANKS = 1L << 36;
  private static final int BYTES_PER_STRING = 48;

  private final MoveSet moves;
  private final char[] goal;

  public DepthCount(MoveSet moves, char[] goal) {
    this.moves = moves;
    this.goal = goal;
  }

  /** {@code positions} is their total. */
  public Outcome<List<Long>> run(BigInteger positions, int maxMoves, Phases phases) {
    if (positions.compareTo(BigInteger.valueOf(MOST_RANKS)) <= 0) {
      Outcome<List<Long>> ranked = byRank(positions.longValue(), maxMoves, phases);
      if (!(ranked instanceof Outcome.Stopped<?> stopped
          && stopped.reason() == StopReason.MEMORY)) {
        return ranked;
      }
    }
    return phases.solve(left -> byHashing(maxMoves, left));
  }

  private Outcome<List<Long>> byRank(long positions, int maxMoves, Phases phases) {
    long[] held = {0};
    Outcome<List<Factor>> ranking = phases.solve(left -> Meter.run(left, meter -> {
      List<Factor> digits = digits(meter);
      held[0] = meter.memory().held();
      return digits == null || sizeOf(digits) > MOST_SPARSE * positions
          ? Outcome.stopped(StopReason.MEMORY)
          : Outcome.solved(digits);
    }));
    return ranking.flatMap(digits -> phases.solve(left -> table(digits)
        .maxMoves(maxMoves)
        .statesPerDepth(
            left.maxMemory().isPresent()
                ? left.withMaxMemory(left.maxMemory().getAsLong() - held[0])
                : left)));
  }

  /** Returns null if some orbit cannot be ranked. */
  private @Nullable List<Factor> digits(Meter meter) {
    List<Factor> digits = new ArrayList<>();
    Coordinate small = Coordinate.constant(moves);
    for (Orbit orbit : Orbit.allOf(moves, goal)) {
      List<Coordinate> families = tabulate(orbit, meter);
      if (families == null) {
        if (orbit.members.length > OrbitRanking.MAX_PLACES) {
          return null;
        }
        digits.add(new OrbitRanking(orbit, moves, goal));
        continue;
      }
      for (Coordinate family : families) {
        Coordinate joined = small.join(family, SMALL_DIGIT, meter);
        if (joined == null) {
          digits.add(family);
        } else {
          small = joined;
        }
      }
    }
    digits.add(small);
    return digits;
  }

  /** Returns a coordinate for each family of the orbit, or null if one is too large. */
  private @Nullable List<Coordinate> tabulate(Orbit orbit, Meter meter) {
    long heldBefore = meter.memory().held();
    List<Coordinate> families = new ArrayList<>();
    List<List<Feature>> features = orbit
        .orientations()
        .map(all -> List.of(List.of(all), orbit.whereabouts(/* withOrientation= */ false)))
        .orElseGet(() -> List.of(orbit.whereabouts(/* withOrientation= */ true)));
    for (List<Feature> family : features) {
      Coordinate whole = Coordinate.constant(moves);
      for (Feature feature : family) {
        whole = feature.likelySize > LARGEST_FEATURE
            ? null
            : whole.join(
                feature.tabulate(moves, goal, meter), LARGEST_MOVE_TABLE / moves.size(), meter);
        if (whole == null) {
          meter.memory().release(meter.memory().held() - heldBefore);
          return null;
        }
      }
      families.add(whole);
    }
    return families;
  }

  private static long sizeOf(List<Factor> digits) {
    return digits.stream().mapToLong(Factor::size).reduce(1, LongMath::saturatedMultiply);
  }

  private DistanceTable.Builder table(List<Factor> digits) {
    Factor[] lowestFirst = digits.toArray(Factor[]::new);
    long[] ranks = new long[moves.size()];
    long solved = 0;
    for (int i = lowestFirst.length - 1; i >= 0; i--) {
      solved = solved * lowestFirst[i].size() + lowestFirst[i].solved();
    }
    return DistanceTable.over(
            sizeOf(digits), (rank, next) -> addNeighbours(lowestFirst, rank, ranks, next))
        .from(solved)
        .reversible();
  }

  private static void addNeighbours(Factor[] digits, long rank, long[] ranks, RankSink next) {
    Arrays.fill(ranks, 0);
    long rest = rank;
    long weight = 1;
    for (Factor digit : digits) {
      long radix = digit.size();
      digit.addNeighbours(rest % radix, weight, ranks);
      rest /= radix;
      weight *= radix;
    }
    int move = 0;
    while (move < ranks.length && next.add(ranks[move])) {
      move++;
    }
  }

  private Outcome<List<Long>> byHashing(int maxMoves, Budget budget) {
    char[] position = goal.clone();
    char[] scratch = goal.clone();
    return StateSpace.<String, Integer>labelled((colours, next) -> {
          for (int move = 0; move < moves.size(); move++) {
            colours.getChars(0, position.length, position, 0);
            moves.get(move).effect().apply(position, scratch);
            next.add(new String(position), move);
          }
        })
        .from(new String(goal))
        .bytesPerState(BYTES_PER_STRING + 2 * goal.length)
        .reachable()
        .maxMoves(maxMoves)
        .statesPerDepth(budget);
  }
}
