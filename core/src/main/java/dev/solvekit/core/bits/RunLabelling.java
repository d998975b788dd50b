package dev.solvekit.core.bits;

/**
 * Connected-component labelling by runs, in two passes (the scheme of Rosenfeld and Pfaltz, 1966,
 * on runs instead of cells). {@link #join} merges the runs that touch, by union-find, and
 * {@link #labels} numbers the sets.
 *
 * <pre>
 *   cells     . # # . # .      runs  . 0 0 . 1 .      labels  . 0 0 . 0 .
 *             . . # # # .            . . 2 2 2 .              . . 0 0 0 .
 *             # . . . . .            3 . . . . .              1 . . . . .
 * </pre>
 *
 * <p>Runs are numbered in reading order, so a cell's run is found by counting the starts of runs up
 * to it. A run's parent is never later than the run, so a set's root is its first run. The time is
 * nearly linear in the words and the runs.
 */
public final class RunLabelling {
  private final long[] joinsLeft;
  private final long[] runStarts;

  /** For each word, the number of the last run that starts before it. */
  private final int[] lastRunBefore;

  private final int[] parents;

  /** Takes the cells to label, and those of them that are joined to their left neighbour. */
  public RunLabelling(long[] cells, long[] joinsLeft) {
    this.joinsLeft = joinsLeft;
    runStarts = new long[cells.length];
    lastRunBefore = new int[cells.length];
    int runs = 0;
    for (int word = 0; word < cells.length; word++) {
      runStarts[word] = cells[word] & ~joinsLeft[word];
      lastRunBefore[word] = runs - 1;
      runs += Long.bitCount(runStarts[word]);
    }
    parents = new int[runs];
    for (int run = 0; run < runs; run++) {
      parents[run] = run;
    }
  }

  /** Returns the run of a labelled cell. */
  public int runOf(int index) {
    return lastRunBefore[index >>> 6] + Long.bitCount(runStarts[index >>> 6] << ~index);
  }

  /** Hears of a run's number, the index of its first cell, and the index after its last. */
  public interface RunVisitor {
    void visit(int run, int first, int end);
  }

  /** Visits the runs in order. */
  public void forEachRun(RunVisitor visitor) {
    int[] firsts = Words.indexes(runStarts);
    for (int word = 0, run = 0; word < runStarts.length; word++) {
      long lasts = (runStarts[word] | joinsLeft[word]) & ~Words.window(joinsLeft, (word << 6) + 1);
      for (; lasts != 0; lasts &= lasts - 1, run++) {
        visitor.visit(run, firsts[run], (word << 6) + Long.numberOfTrailingZeros(lasts) + 1);
      }
    }
  }

  /** Joins each cell of {@code links} to the one {@code distance} before it. */
  public void join(long[] links, int distance) {
    for (int word = 0; word < links.length; word++) {
      int first = word << 6;
      // Two runs that lie along each other need only the first of their links.
      long repeated = Words.window(links, first - 1)
          & joinsLeft[word]
          & Words.window(joinsLeft, first - distance);
      for (long rest = links[word] & ~repeated; rest != 0; rest &= rest - 1) {
        int index = first + Long.numberOfTrailingZeros(rest);
        union(runOf(index), runOf(index - distance));
      }
    }
  }

  private void union(int run, int other) {
    int root = find(run);
    int otherRoot = find(other);
    parents[Math.max(root, otherRoot)] = Math.min(root, otherRoot);
  }

  /** Path halving. */
  private int find(int run) {
    int current = parents[run];
    while (parents[current] != current) {
      current = parents[current] = parents[parents[current]];
    }
    return current;
  }

  /**
   * Ends the joining, and returns each run's label. Labels count from 0 in the order of their first
   * runs. They overwrite the parents: a run's parent is earlier, and so has its label already.
   */
  public Labels labels() {
    int count = 0;
    for (int run = 0; run < parents.length; run++) {
      int parent = parents[run];
      // Without a branch, which on a random mask could not be predicted.
      parents[run] = count;
      parents[run] = parents[parent];
      count += ((parent - run) >>> 31) ^ 1;
    }
    return new Labels(parents, count);
  }

  /** The label of each run, and the number of labels. */
  @SuppressWarnings("ArrayRecordComponent") // Handed over once, and never compared.
  public record Labels(int[] ofRun, int count) {}
}
