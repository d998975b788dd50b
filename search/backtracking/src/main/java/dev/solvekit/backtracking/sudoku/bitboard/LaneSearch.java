package dev.solvekit.backtracking.sudoku.bitboard;

import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.GUARDS;
import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.LANES;

import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Searches many classic puzzles at once, one in each {@link Lane}. A {@link Sweep} propagates in
 * all lanes together; then each lane that is stuck guesses, each that has a contradiction
 * backtracks, and each whose search is over takes the next puzzle. A thread holds about 200 kB.
 */
public final class LaneSearch {
  /** What a search found: its solutions up to the cap, and the last of them if that was wanted. */
  @SuppressWarnings("ArrayRecordComponent") // Tallies are never compared.
  public record Tally(int solutions, byte @Nullable [] solution) {}

  /** The fewest puzzles for each thread that lanes solve sooner than bitboards do. */
  public static final int FEWEST_PUZZLES = LANES;

  /** With no more busy lanes than this, a sweep costs more than it saves. */
  private static final int FEW_LANES = LANES / 3;

  private static final int SWEEPS_BETWEEN_LOOKS = 64;

  private final List<byte[]> puzzles;
  private final AtomicInteger nextPuzzle;
  private final @Nullable Tally[] tallies;
  private final Meter meter;
  private final Sweep sweep = new Sweep();
  private final Lane[] lanes = new Lane[LANES];

  /** By lane: 1 while it has a puzzle. */
  private final int[] isBusy = new int[LANES];

  private int busyLanes;

  private LaneSearch(
      List<byte[]> puzzles, AtomicInteger nextPuzzle, @Nullable Tally[] tallies, Meter meter) {
    this.puzzles = puzzles;
    this.nextPuzzle = nextPuzzle;
    this.tallies = tallies;
    this.meter = meter;
  }

  /**
   * Fills in the tally of each puzzle, but not of those that have no cells or whose search is long.
   * A puzzle's nodes are spent when it gets its tally, so the meter must have no limit on nodes.
   */
  public static void run(
      List<byte[]> puzzles,
      long cap,
      boolean keepsSolution,
      @Nullable Tally[] tallies,
      Threads threads,
      Meter meter) {
    AtomicInteger next = new AtomicInteger();
    int tasks = Math.max(1, Math.min(threads.count(), puzzles.size() / FEWEST_PUZZLES));
    Workers.forEach(
        threads,
        meter,
        tasks,
        (task, worker) ->
            new LaneSearch(puzzles, next, tallies, worker.meter()).run(cap, keepsSolution));
  }

  private void run(long cap, boolean keepsSolution) {
    for (int lane = 0; lane < LANES; lane++) {
      lanes[lane] = new Lane(sweep.grids, lane, cap, keepsSolution);
      refill(lane);
    }
    int[] stuck = new int[LANES];
    int[] failed = new int[LANES];
    for (int round = 0; busyLanes > FEW_LANES; round++) {
      if (round % SWEEPS_BETWEEN_LOOKS == 0) {
        meter.check();
      }
      sweep.run();
      advance(stuck, failed);
    }
    Bitboard[] boards = new Bitboard[CellBits.CELLS + 1];
    Arrays.setAll(boards, level -> new Bitboard());
    for (int lane = 0; lane < LANES; lane++) {
      if (isBusy[lane] == 1) {
        meter.check();
        lanes[lane].finishAlone(boards);
        record(lanes[lane]);
      }
    }
  }

  /** Lists the lanes first, with no branch, as no processor could guess which ones they are. */
  private void advance(int[] stuck, int[] failed) {
    int stuckCount = 0;
    int failedCount = 0;
    for (int lane = 0; lane < LANES; lane++) {
      int news = sweep.news(lane);
      stuck[stuckCount] = lane;
      stuckCount += (news - 1) >>> 31 & isBusy[lane];
      failed[failedCount] = lane;
      failedCount += -(news & GUARDS) >>> 31 & isBusy[lane];
    }
    for (int i = 0; i < stuckCount; i++) {
      if (!lanes[stuck[i]].guess()) {
        retire(stuck[i]);
      }
    }
    for (int i = 0; i < failedCount; i++) {
      if (!lanes[failed[i]].backtrack()) {
        retire(failed[i]);
      }
    }
  }

  private void retire(int lane) {
    record(lanes[lane]);
    isBusy[lane] = 0;
    busyLanes--;
    refill(lane);
  }

  private void record(Lane lane) {
    Tally tally = lane.tally();
    if (tally != null) {
      meter.spend(lane.nodes());
      tallies[lane.puzzle()] = tally;
    }
  }

  private void refill(int lane) {
    while (isBusy[lane] == 0 && nextPuzzle.get() < puzzles.size()) {
      int number = nextPuzzle.getAndIncrement();
      if (number < puzzles.size() && puzzles.get(number).length > 0) {
        lanes[lane].start(number, puzzles.get(number));
        isBusy[lane] = 1;
        busyLanes++;
      }
    }
  }
}
