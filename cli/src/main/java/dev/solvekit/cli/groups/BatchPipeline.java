package dev.solvekit.cli.groups;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.solvekit.core.Budget;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.unionfind.NameBatch;
import dev.solvekit.unionfind.StringDisjointSets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Collects pairs into batches and joins them in order: on a second thread while the first reads on,
 * if it may have one. A few batches go round, so memory follows the names and not the rows.
 */
final class BatchPipeline implements AutoCloseable {
  private static final int BATCH_NAMES = 8192;
  private static final int BATCH_BYTES = 1 << 18;
  private static final int BATCHES_UNDER_WAY = 16;

  private final StringDisjointSets sets = StringDisjointSets.create();
  private final ExecutorService joiner;
  private final Queue<Future<NameBatch>> underWay = new ArrayDeque<>();
  private final Budget budget;
  private final long startNanos = System.nanoTime();

  private NameBatch batch = NameBatch.create();
  private int batchBytes;
  private long pairs;

  /** A node of the budget is a pair. */
  BatchPipeline(boolean hasSecondThread, Budget budget) {
    this.joiner = hasSecondThread
        ? Executors.newSingleThreadExecutor(task -> new Thread(task, "solvekit-merger"))
        : MoreExecutors.newDirectExecutorService();
    this.budget = budget;
  }

  void join(CharSequence first, CharSequence second) {
    batch.add(first);
    batch.add(second);
    batchBytes += first.length() + second.length();
    if (batch.size() >= BATCH_NAMES || batchBytes >= BATCH_BYTES) {
      handOver();
    }
  }

  /** Waits until every pair is joined, and returns the groups. */
  StringDisjointSets finish() {
    handOver();
    while (!underWay.isEmpty()) {
      awaitOldest();
    }
    return sets;
  }

  private void handOver() {
    pairs += batch.size() / 2;
    checkBudget();
    NameBatch full = batch;
    underWay.add(joiner.submit(() -> sets.unionAll(full), full));
    // Once a very long name has stretched a batch, it must not wait beside many more of its kind.
    int allowed = batchBytes > 2 * BATCH_BYTES ? 1 : BATCHES_UNDER_WAY;
    batch = underWay.size() >= allowed ? awaitOldest() : NameBatch.create();
    batch.clear();
    batchBytes = 0;
  }

  private void checkBudget() {
    if (pairs > budget.maxNodes().orElse(Long.MAX_VALUE)) {
      throw StoppedException.of(StopReason.NODES);
    }
    Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
    if (budget.timeout().filter(timeout -> elapsed.compareTo(timeout) >= 0).isPresent()) {
      throw StoppedException.of(StopReason.TIME);
    }
  }

  private NameBatch awaitOldest() {
    try {
      return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(underWay.remove()));
    } catch (ExecutionException failed) {
      Throwable cause = Objects.requireNonNull(failed.getCause());
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    }
  }

  @Override
  public void close() {
    joiner.shutdownNow();
    Uninterruptibles.awaitTerminationUninterruptibly(joiner);
  }
}
