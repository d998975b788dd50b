package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Threads;
import dev.solvekit.simulation.cube.model.Pieces;
import dev.solvekit.statespace.DistanceTable;
import dev.solvekit.statespace.RankSink;
import java.util.List;

/**
 * The fewest turns that solve two coordinates together. The cube is always looked at through the
 * symmetry that makes the major coordinate a representative, so the table needs one row a class. A
 * search follows the cube in a <i>cursor</i>:
 *
 * <pre>
 *   bits   63-32                        31-4                 3-0
 *          the minor coordinate,        the major one's      the symmetry
 *          through the symmetry         class
 * </pre>
 *
 * Immutable.
 */
final class PruningTable {
  private final ClassTable major;
  private final CoordinateTable minor;
  private final int rowLength;
  private final DistanceTable distances;

  /** A symmetry through which every cube is seen first. */
  private final int viewpoint;

  /** Builds the table. Distances beyond {@code maxTurns} all count as one more than that. */
  PruningTable(ClassTable major, CoordinateTable minor, int maxTurns, Threads threads) {
    this.major = major;
    this.minor = minor;
    this.rowLength = minor.coordinate.size;
    this.viewpoint = 0;
    this.distances = DistanceTable.over((long) major.classCount() * rowLength, this::neighbours)
        .from(rankOf(cursorAt(Pieces.solved())))
        .entries(DistanceTable.Entry.NIBBLE)
        .reversible()
        .equivalents(this::equivalents)
        .maxMoves(maxTurns)
        .threads(threads)
        // The tables outlive the call, so the default of half the free heap does not apply.
        .build(Budget.unlimited().withMaxMemory(Long.MAX_VALUE))
        .orElseThrow();
  }

  private PruningTable(PruningTable original, int viewpoint) {
    this.major = original.major;
    this.minor = original.minor;
    this.rowLength = original.rowLength;
    this.distances = original.distances;
    this.viewpoint = viewpoint;
  }

  /** Returns a second opinion from the same data, for a symmetry that the classes do not use. */
  PruningTable through(int symmetry) {
    return new PruningTable(this, symmetry);
  }

  private void neighbours(long rank, RankSink next) {
    int classNumber = (int) rank / rowLength;
    int value = (int) rank % rowLength;
    int turns = major.coordinate.turns;
    while (turns != 0 && next.add(rankAfter(classNumber, value, Turns.first(turns)))) {
      turns = Turns.withoutFirst(turns);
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
    byte[] seen =
        viewpoint == 0 ? placement : Symmetries.apply(viewpoint, placement, new byte[Pieces.SLOTS]);
    return cursor(major.memberOf(seen), minor.coordinate.of(seen), viewpoint);
  }

  long after(long cursor, int turn) {
    int symmetry = ClassTable.symmetryOf((int) cursor);
    int seenTurn = Symmetries.apply(symmetry, turn);
    int member = major.after(ClassTable.classOf((int) cursor), seenTurn);
    return cursor(member, minor.after(minorOf(cursor), seenTurn), symmetry);
  }

  /** Makes a cursor from two coordinates of a cube that is seen through {@code symmetry}. */
  private long cursor(int member, int value, int symmetry) {
    int further = ClassTable.symmetryOf(member);
    int total = Symmetries.product(symmetry, further);
    return (long) minor.through(value, further) << Integer.SIZE | (member - further + total);
  }

  int bound(long cursor) {
    return distances.lowerBound(rankOf(cursor));
  }

  /**
   * Returns those of {@code turns} after which the bound is at most {@code limit}. No branch
   * depends on an entry, so the processor fetches them all at once.
   */
  int turnsWithin(long cursor, int turns, int limit) {
    int symmetry = ClassTable.symmetryOf((int) cursor);
    int classNumber = ClassTable.classOf((int) cursor);
    int value = minorOf(cursor);
    int tooFar = 0;
    for (int left = turns; left != 0; left = Turns.withoutFirst(left)) {
      int turn = Turns.first(left);
      int rank = rankAfter(classNumber, value, Symmetries.apply(symmetry, turn));
      tooFar |= (limit - distances.lowerBound(rank)) >>> 31 << turn;
    }
    return turns & ~tooFar;
  }

  List<Long> ranksPerDistance() {
    return distances.statesPerDepth();
  }

  private int rankAfter(int classNumber, int value, int seenTurn) {
    int member = major.after(classNumber, seenTurn);
    return rank(
        ClassTable.classOf(member),
        minor.through(minor.after(value, seenTurn), ClassTable.symmetryOf(member)));
  }

  private int rankOf(long cursor) {
    return rank(ClassTable.classOf((int) cursor), minorOf(cursor));
  }

  private int rank(int classNumber, int value) {
    return classNumber * rowLength + value;
  }

  private static int minorOf(long cursor) {
    return (int) (cursor >>> Integer.SIZE);
  }
}
