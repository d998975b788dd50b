package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.solvekit.unionfind.intern.IdTable.STAGE;

import org.jspecify.annotations.Nullable;

/** Checks the arguments of batch calls, and cuts their pairs into stages. */
final class Batches {
  static final int PAIRS_PER_STAGE = STAGE / 2;

  /** Accepts a pair of ints, or throws {@link IllegalArgumentException}. */
  interface PairCheck {
    void accept(int first, int second);
  }

  /** Joins the first pairs of a stage, in which partners are neighbours. */
  interface StageWork {
    void join(int[] stage, int pairCount, int pairsBefore);
  }

  private Batches() {}

  /** Works off the pairs of two arrays of one length, up to the first that is refused. */
  static void inStages(int[] first, int[] second, PairCheck check, StageWork work) {
    int[] stage = new int[2 * Math.min(PAIRS_PER_STAGE, first.length)];
    for (int done = 0, count; done < first.length; done += count) {
      int wanted = Math.min(PAIRS_PER_STAGE, first.length - done);
      count = 0;
      try {
        for (; count < wanted; count++) {
          stage[2 * count] = first[done + count];
          stage[2 * count + 1] = second[done + count];
          check.accept(stage[2 * count], stage[2 * count + 1]);
        }
      } catch (IllegalArgumentException refused) {
        throw failedAt(done + count, refused);
      } finally {
        work.join(stage, count, done);
      }
    }
  }

  /** Returns the number of pairs, once it is sure that all three sequences can hold them. */
  static int pairCount(int firstCount, int secondCount, int @Nullable [] sizes) {
    checkArgument(
        firstCount == secondCount,
        "%s first elements cannot be paired with %s second ones",
        firstCount,
        secondCount);
    if (sizes != null) {
      checkRoom(sizes, firstCount, "sizes");
    }
    return firstCount;
  }

  static void checkRoom(int[] results, int count, String what) {
    checkArgument(
        results.length >= count, "an array of %s cannot hold %s %s", results.length, count, what);
  }

  /** Returns the error for a batch that was done up to the pair at {@code index}. */
  static IllegalArgumentException failedAt(int index, RuntimeException cause) {
    return new IllegalArgumentException("pair " + index + ": " + cause.getMessage(), cause);
  }
}
