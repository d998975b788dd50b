package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;

/**
 * The pruning tables of the 3x3 cube, in a small set, a medium one and a large one.
 *
 * <p>Most tables are cut off at some distance. Most of their entries lie beyond that, and would
 * take most of the time to find, but they would prune only the first few turns of a search.
 */
final class TwoPhaseTables implements CubeKernel {
  /** Another way through phase one costs less than a phase two that is longer than this. */
  private static final int USUAL_PHASE_TWO = 12;

  final PruningTable[] phaseOne;
  final PruningTable[] phaseTwo;

  private TwoPhaseTables(PruningTable[] phaseOne, PruningTable[] phaseTwo) {
    this.phaseOne = phaseOne;
    this.phaseTwo = phaseTwo;
  }

  /** Builds the set that gives a first solution soonest. */
  static TwoPhaseTables small() {
    Threads one = Threads.one();
    SymMoveTable twist = new SymMoveTable(Coordinate.TWIST, Symmetries.QUARTER_TURN);
    RawMoveTable flip = new RawMoveTable(Coordinate.FLIP, Symmetries.QUARTER_TURN);
    RawMoveTable slice = values(Coordinate.SLICE);
    PruningTable orientations = new PruningTable(twist, flip, 6, one);
    PruningTable[] phaseOne = {
      orientations,
      orientations.through(Symmetries.QUARTER_TURN),
      new PruningTable(classes(Coordinate.TWIST), slice, 5, one),
      new PruningTable(new SymMoveTable(Coordinate.FLIP, Symmetries.QUARTER_TURN), slice, 5, one)
    };
    PruningTable[] phaseTwo = {
      new PruningTable(classes(Coordinate.CORNER_ORDER), values(Coordinate.SLICE_ORDER), 9, one),
      new PruningTable(classes(Coordinate.EDGE_ORDER), values(Coordinate.CORNER_SPLIT), 8, one)
    };
    return new TwoPhaseTables(phaseOne, phaseTwo);
  }

  /** Builds a set of 6 MB that shares the move tables of this one, which is the small set. */
  TwoPhaseTables medium() {
    Threads one = Threads.one();
    PruningTable orientations = phaseOne[0].complete();
    PruningTable[] first = {
      new PruningTable(phaseOne[2].major, values(Coordinate.ORIENTED_SLICE), MAX_LENGTH, one),
      orientations,
      orientations.through(Symmetries.QUARTER_TURN),
      phaseOne[3].complete()
    };
    PruningTable[] second = {
      new PruningTable(phaseTwo[0].major, values(Coordinate.EDGE_SPLIT), 10, one),
      phaseTwo[1].complete()
    };
    return new TwoPhaseTables(first, second);
  }

  /**
   * Phase one gets a single table of all its 141 million classes, which leaves no dead ends, and
   * phase two one of 112 million that lacks only the slice.
   */
  static TwoPhaseTables large(Threads threads) {
    PruningTable[] one = {
      new PruningTable(classes(Coordinate.FLIP_AND_SLICE), values(Coordinate.TWIST), 8, threads)
    };
    SymMoveTable corners = classes(Coordinate.CORNER_ORDER);
    PruningTable[] two = {
      new PruningTable(corners, values(Coordinate.SLICE_ORDER), MAX_LENGTH, threads),
      new PruningTable(corners, values(Coordinate.EDGE_ORDER), 10, threads)
    };
    return new TwoPhaseTables(one, two);
  }

  /** Only the large set is ever a solver's kernel by itself. */
  @Override
  public CubeKernel withLargeTables(Threads threads) {
    return this;
  }

  private static SymMoveTable classes(Coordinate coordinate) {
    return new SymMoveTable(coordinate, Symmetries.COUNT);
  }

  private static RawMoveTable values(Coordinate coordinate) {
    return new RawMoveTable(coordinate, Symmetries.COUNT);
  }

  @Override
  public Outcome<int[]> solve(byte[] placement, int maxLength, boolean shortest, Budget budget) {
    return Meter.run(
        budget,
        meter ->
            new TwoPhaseSearch(this, placement, USUAL_PHASE_TWO, meter).run(maxLength, shortest));
  }
}
