package dev.solvekit.cli.groups;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.solvekit.cli.groups.read.RecordSink;
import dev.solvekit.core.Budget;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.unionfind.RecordBatch;
import dev.solvekit.unionfind.RecordGroups;
import dev.solvekit.unionfind.RecordLinker;
import dev.solvekit.unionfind.RecordRules;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Collects rows into batches and links them in order: on a second thread while the first reads on,
 * if it may have one. A few batches go round, so their memory does not grow with the rows.
 */
final class BatchPipeline implements RecordSink, AutoCloseable {
  private static final int BATCH_NAMES = 8192;
  private static final int BATCH_CHARS = 1 << 18;
  private static final int BATCHES_UNDER_WAY = 16;

  private final RecordRules rules;
  private final RecordLinker linker;
  private final @Nullable RowPlaces places;
  private final ExecutorService joiner;
  private final Queue<Future<RecordBatch>> underWay = new ArrayDeque<>();
  private final Budget budget;
  private final long startNanos = System.nanoTime();

  private RecordBatch batch;
  private int batchNames;
  private int batchChars;
  private long rows;

  /** A node of the budget is a row. {@code places} hears of each, unless it is null. */
  BatchPipeline(
      RecordRules rules, @Nullable RowPlaces places, boolean hasSecondThread, Budget budget) {
    this.rules = rules;
    this.linker = RecordLinker.create(rules);
    this.places = places;
    this.batch = RecordBatch.create(rules);
    this.joiner = hasSecondThread
        ? Executors.newSingleThreadExecutor(task -> new Thread(task, "solvekit-linker"))
        : MoreExecutors.newDirectExecutorService();
    this.budget = budget;
  }

  @Override
  public void beginFile(String name) {
    if (places != null) {
      places.beginFile(name);
    }
  }

  @Override
  public void add(long line, double score, CharSequence[] names) {
    batch.addScored(score, names);
    int chars = 0;
    for (CharSequence name : names) {
      chars += name.length();
    }
    endRow(line, names.length, chars);
  }

  @Override
  public void addEarlier(long line, CharSequence name, CharSequence label, int size) {
    batch.addEarlier(name, label, size);
    endRow(line, 2, name.length() + label.length());
  }

  private void endRow(long line, int names, int chars) {
    if (places != null) {
      places.add(line);
    }
    batchNames += names;
    batchChars += chars;
    if (batchNames >= BATCH_NAMES || batchChars >= BATCH_CHARS) {
      handOver();
    }
  }

  /** Waits until every row is linked, and returns the groups. */
  RecordGroups finish() {
    handOver();
    while (!underWay.isEmpty()) {
      awaitOldest();
    }
    return linker.finish();
  }

  private void handOver() {
    rows += batch.size();
    checkBudget();
    RecordBatch full = batch;
    underWay.add(joiner.submit(() -> linker.addAll(full), full));
    // Once a very long name has stretched a batch, it must not wait beside many more of its kind.
    int allowed = batchChars > 2 * BATCH_CHARS ? 1 : BATCHES_UNDER_WAY;
    batch = underWay.size() >= allowed ? awaitOldest() : RecordBatch.create(rules);
    batch.clear();
    batchNames = 0;
    batchChars = 0;
  }

  private void checkBudget() {
    if (rows > budget.maxNodes().orElse(Long.MAX_VALUE)) {
      throw StoppedException.of(StopReason.NODES);
    }
    Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
    if (budget.timeout().filter(timeout -> elapsed.compareTo(timeout) >= 0).isPresent()) {
      throw StoppedException.of(StopReason.TIME);
    }
  }

  private RecordBatch awaitOldest() {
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
