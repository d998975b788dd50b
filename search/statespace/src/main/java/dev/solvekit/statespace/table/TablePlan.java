package dev.solvekit.statespace.table;

import dev.solvekit.core.Threads;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The settings of a table. Never changed once {@link #with} has returned it. */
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

  /** Returns a copy with {@code change} made to it. */
  public TablePlan with(Consumer<TablePlan> change) {
    TablePlan copy = new TablePlan(size, neighbours);
    copy.starts = starts;
    copy.encoding = encoding;
    copy.maxMoves = maxMoves;
    copy.reversible = reversible;
    copy.equivalents = equivalents;
    copy.threads = threads;
    change.accept(copy);
    return copy;
  }
}
