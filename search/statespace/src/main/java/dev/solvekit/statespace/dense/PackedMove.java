package dev.solvekit.statespace.dense;

/**
 * A move of a {@link MoveBatch} in one {@code long}, so that a pass copies it with one store.
 *
 * <pre>
 *   | label: 16 bits | source: 16 bits | target: 32 bits |
 * </pre>
 *
 * <p>The source is an index in the batch's states, the target an id or {@link Graph#NONE}, and the
 * label for the graph's own use.
 */
public final class PackedMove {
  private static final int SOURCE_SHIFT = 32;
  private static final int LABEL_SHIFT = 48;

  private PackedMove() {}

  public static long of(int source, int target, int label) {
    return (long) label << LABEL_SHIFT
        | (long) source << SOURCE_SHIFT
        | Integer.toUnsignedLong(target);
  }

  /** Returns what to add to a move of label 0 to give it a label and to shift its target. */
  public static long step(int delta, int label) {
    return ((long) label << LABEL_SHIFT) + delta;
  }

  public static int source(long move) {
    return (char) (move >>> SOURCE_SHIFT);
  }

  public static int target(long move) {
    return (int) move;
  }

  public static int label(long move) {
    return (int) (move >>> LABEL_SHIFT);
  }

  public static long withTarget(long move, int target) {
    return move >>> SOURCE_SHIFT << SOURCE_SHIFT | Integer.toUnsignedLong(target);
  }
}
