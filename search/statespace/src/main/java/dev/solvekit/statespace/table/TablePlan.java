package dev.solvekit.statespace.table;

import dev.solvekit.core.Threads;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The settings of a table. Never changed once a builder has it. */
public final class TablePlan {
  /** A relation between ranks. */
  public interface Relation {
    /** Returns what adds the relatives of a rank to {@code buffer}. */
    LongConsumer into(RankBuffer buffer);
  }

  public final long size;
  public final Relation neighbours;
  public long @Nullable [] starts;
  public PackedDistances.Encoding encoding = PackedDistances.Encoding.BYTE;
  public int maxMoves = Integer.MAX_VALUE;
  public boolean reversible;
  public @Nullable Relation equivalents;
  public Threads threads = Threads.one();

  public TablePlan(long size, Relation neighbours) {
    this.size = size;
    this.neighbours = neighbours;
  }

  public TablePlan copy() {
    TablePlan copy = new TablePlan(size, neighbours);
    copy.starts = starts;
    copy.encoding = encoding;
    copy.maxMoves = maxMoves;
    copy.reversible = reversible;
    copy.equivalents = equivalents;
    copy.threads = threads;
    return copy;
  }
}
