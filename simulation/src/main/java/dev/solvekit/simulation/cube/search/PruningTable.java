package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Threads;
import dev.solvekit.simulation.cube.model.Cubies;
import dev.solvekit.statespace.DistanceTable;
import dev.solvekit.statespace.RankSink;
import java.util.List;

/**
 * The fewest turns that solve two coordinates together, reduced by symmetry as in H. Kociemba's
 * Cube Explorer. The cube is always looked at through the symmetry that makes the major coordinate
 * a representative, so the table needs one row a class. A search follows the cube in a
 * <i>cursor</i>:
 *
 * <pre>
 *   bits   63-48   47-32                    31-4              3-0
 *          bound   the minor coordinate,    the major one's   the symmetry
 *                  through the symmetry     class
 * </pre>
 *
 * A large table keeps only each distance modulo 3. That is enough, as a turn changes the distance
 * by at most one and the cursor knows the distance before. Immutable.
 */
final class PruningTable implements DistanceTable.Neighbours {
  private static final int MINOR_SHIFT = 32;
  private static final int BOUND_SHIFT = 48;
  private static final int MOST_WHOLE_ENTRIES = 1 << 24;

  final SymMoveTable major;
  private final RawMoveTable minor;
  private final int rowLength;
  private final boolean isModular;
  private final DistanceTable distances;

  /** The bound of everything that lies beyond the table's depth. */
  private final int greatestBound;

  /** A symmetry through which every cube is seen first. */
  private final int viewpoint;

  /** Builds the table. Distances beyond {@code maxTurns} all count as one more than that. */
  PruningTable(SymMoveTable major, RawMoveTable minor, int maxTurns, Threads threads) {
    this.major = major;
    this.minor = minor;
    this.rowLength = minor.coordinate.size;
    this.viewpoint = 0;
    int size = major.classCount() * rowLength;
    this.isModular = size > MOST_WHOLE_ENTRIES;
    this.distances = DistanceTable.over(size, this)
        .from(rankOf(locate(Cubies.solved())))
        .entries(isModular ? DistanceTable.Entry.MODULO_3 : DistanceTable.Entry.NIBBLE)
        .reversible()
        .equivalents(this::equivalents)
        .maxMoves(maxTurns)
        .threads(threads)
        // The tables outlive the call, so the default of half the free heap does not apply.
        .build(Budget.unlimited().withMaxMemory(Long.MAX_VALUE))
        .orElseThrow();
    this.greatestBound = distances.statesPerDepth().size();
  }

  private PruningTable(PruningTable original, int viewpoint) {
    this.major = original.major;
    this.minor = original.minor;
    this.rowLength = original.rowLength;
    this.isModular = original.isModular;
    this.distances = original.distances;
    this.greatestBound = original.greatestBound;
    this.viewpoint = viewpoint;
  }

  /** Builds the same table with no distance cut off. */
  PruningTable complete() {
    return new PruningTable(major, minor, CubeKernel.MAX_LENGTH, Threads.one());
  }

  /** Returns a second opinion from the same data, for a symmetry that the classes do not use. */
  PruningTable through(int symmetry) {
    return new PruningTable(this, symmetry);
  }

  /** Adds the ranks that one turn leads to. */
  @Override
  public void of(long rank, RankSink next) {
    int classNumber = (int) rank / rowLength;
    int value = (int) rank % rowLength;
    int turns = major.coordinate.turns;
    while (turns != 0 && next.add(rankAfter(classNumber, value, FaceTurns.first(turns)))) {
      turns = FaceTurns.withoutFirst(turns);
    }
  }

  private void equivalents(long rank, RankSink twins) {
    int classNumber = (int) rank / rowLength;
    int value = (int) rank % rowLength;
    for (int own = major.ownSymmetries(classNumber); own != 0; own &= own - 1) {
      twins.add(rank(classNumber, minor.through(value, Integer.numberOfTrailingZeros(own))));
    }
  }

  /** Takes leading spots, or a whole placement if this table has a viewpoint. */
  long cursorAt(byte[] placement) {
    long place = locate(placement);
    return withBound(place, distances.distance(rankOf(place)).orElse(greatestBound));
  }

  long after(long cursor, int turn) {
    int symmetry = SymMoveTable.symmetryOf((int) cursor);
    int seenTurn = Symmetries.apply(symmetry, turn);
    int member = major.after(SymMoveTable.classOf((int) cursor), seenTurn);
    long place = placeOf(member, minor.after(minorOf(cursor), seenTurn), symmetry);
    return withBound(place, boundBeside(cursor, rankOf(place)));
  }

  static int bound(long cursor) {
    return (int) (cursor >>> BOUND_SHIFT);
  }

  /**
   * Returns those of {@code turns} after which the bound is at most {@code limit}. The loop does
   * not branch on the answers, so the processor fetches them all at once.
   */
  int turnsWithin(long cursor, int turns, int limit) {
    if (bound(cursor) < limit || greatestBound <= limit) {
      return turns;
    }
    int symmetry = SymMoveTable.symmetryOf((int) cursor);
    int classNumber = SymMoveTable.classOf((int) cursor);
    int value = minorOf(cursor);
    int tooFar = 0;
    for (int left = turns; left != 0; left = FaceTurns.withoutFirst(left)) {
      int turn = FaceTurns.first(left);
      int rank = rankAfter(classNumber, value, Symmetries.apply(symmetry, turn));
      tooFar |= (limit - boundBeside(cursor, rank)) >>> 31 << turn;
    }
    return turns & ~tooFar;
  }

  List<Long> ranksPerDistance() {
    return distances.statesPerDepth();
  }

  private int boundBeside(long cursor, int rank) {
    return isModular ? distances.lowerBoundBeside(rank, bound(cursor)) : distances.lowerBound(rank);
  }

  private long locate(byte[] placement) {
    byte[] seen =
        viewpoint == 0 ? placement : Symmetries.apply(viewpoint, placement, new byte[Cubies.SLOTS]);
    return placeOf(major.memberOf(seen), minor.coordinate.of(seen), viewpoint);
  }

  /** Returns a cursor with no bound yet, for a cube that is seen through {@code symmetry}. */
  private long placeOf(int member, int value, int symmetry) {
    int further = SymMoveTable.symmetryOf(member);
    int total = Symmetries.product(symmetry, further);
    return (long) minor.through(value, further) << MINOR_SHIFT | (member - further + total);
  }

  private static long withBound(long place, int bound) {
    return (long) bound << BOUND_SHIFT | place;
  }

  private int rankAfter(int classNumber, int value, int seenTurn) {
    int member = major.after(classNumber, seenTurn);
    return rank(
        SymMoveTable.classOf(member),
        minor.through(minor.after(value, seenTurn), SymMoveTable.symmetryOf(member)));
  }

  private int rankOf(long cursor) {
    return rank(SymMoveTable.classOf((int) cursor), minorOf(cursor));
  }

  private int rank(int classNumber, int value) {
    return classNumber * rowLength + value;
  }

  private static int minorOf(long cursor) {
    return (char) (cursor >>> MINOR_SHIFT);
  }
}
