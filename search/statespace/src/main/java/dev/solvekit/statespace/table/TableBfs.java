package dev.solvekit.statespace.table;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Workers;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Fills a distance table by breadth-first search with no queue: the table itself says which ranks
 * are in the last layer (G. Cooperman and L. Finkelstein, "New methods for using Cayley graphs in
 * interconnection networks", 1992). A forward sweep marks their neighbours. A backward sweep asks
 * each unreached rank whether it has a neighbour among them. Each depth costs one scan of the
 * table, and after it every rank within that depth has its entry.
 */
public final class TableBfs {
  private static final int WORDS_PER_TASK = 4096;

  /** Neighbours are gathered first and read afterwards, so that their cache misses overlap. */
  private static final int BATCH = 256;

  private final TablePlan plan;
  private final Meter meter;
  private final PackedDistances entries;
  private final LongAdder marked = new LongAdder();
  private final LongAdder ranksExpanded = new LongAdder();
  private final LongAdder neighboursSeen = new LongAdder();

  public TableBfs(TablePlan plan, Meter meter) {
    this.plan = plan;
    this.meter = meter;
    this.entries = new PackedDistances(plan.size, plan.encoding, meter);
  }

  public PackedDistances entries() {
    return entries;
  }

  /**
   * Adds the size of each layer to {@code layers} as it is finished, and returns whether every rank
   * that can be reached is known to have been.
   */
  public boolean run(long[] starts, List<Long> layers) {
    new Task(0, meter).markStarts(starts);
    neighboursSeen.reset();
    int cap = Math.min(plan.maxMoves, entries.greatestDepth());
    long unreached = plan.size;
    for (long layer; (layer = marked.sumThenReset()) > 0; ) {
      layers.add(layer);
      unreached -= layer;
      if (unreached == 0 || layers.size() > cap) {
        return unreached == 0;
      }
      sweep(layers.size(), plan.reversible && isBackwardCheaper(layer, unreached));
      entries.retire(layers.size() - 1, meter);
    }
    return true;
  }

  /**
   * With r unreached ranks for each one in the layer, an unreached rank tries about 1 + r
   * neighbours before it meets the layer, while a forward sweep tries all those of the layer. The
   * factor 2 allows for the ranks further out, which try theirs all in vain.
   */
  private boolean isBackwardCheaper(long layer, long unreached) {
    double ratio = (double) unreached / layer;
    return 2 * ratio * (1 + ratio) * ranksExpanded.sum() < neighboursSeen.doubleValue();
  }

  private void sweep(int depth, boolean backward) {
    int tasks = (entries.wordCount() - 1) / WORDS_PER_TASK + 1;
    Workers.forEach(plan.threads, meter, tasks, (number, worker) -> {
      int from = number * WORDS_PER_TASK;
      int to = from + Math.min(WORDS_PER_TASK, entries.wordCount() - from);
      worker.meter().check();
      Task task = new Task(depth, worker.meter());
      if (backward) {
        task.sweepBackward(from, to);
      } else {
        task.sweepForward(from, to);
      }
    });
  }

  /** One thread's share of finding the ranks at one depth. */
  private final class Task {
    private final Meter meter;
    private final int lastEntry;
    private final int newEntry;
    private final boolean contended = plan.threads.count() > 1;
    private final RankBuffer sink = new RankBuffer(entries, plan.neighbours);
    private final @Nullable RankBuffer twins =
        plan.equivalents == null ? null : new RankBuffer(entries, plan.equivalents);
    private long[] fresh = new long[0];

    Task(int depth, Meter meter) {
      this.meter = meter;
      this.lastEntry = entries.entryFor(depth - 1);
      this.newEntry = entries.entryFor(depth);
    }

    void markStarts(long[] starts) {
      for (long start : starts) {
        sink.add(start);
      }
      markGathered();
    }

    /** Entries modulo 3 also match earlier layers, which have no unreached neighbours left. */
    void sweepForward(int from, int to) {
      long expanded = 0;
      for (int word = from; word < to; word++) {
        for (long left = entries.matches(word, lastEntry); left != 0; left &= left - 1) {
          meter.tick();
          expanded++;
          sink.collect(entries.firstRank(word, left));
          if (sink.count() >= BATCH) {
            markGathered();
          }
        }
      }
      markGathered();
      ranksExpanded.add(expanded);
    }

    /** Writes only to its own words. Each of several equivalent ranks finds its own neighbour. */
    void sweepBackward(int from, int to) {
      long count = 0;
      for (int word = from; word < to; word++) {
        for (long left = entries.matches(word, entries.unreached()); left != 0; left &= left - 1) {
          long rank = entries.firstRank(word, left);
          if (rank < plan.size) {
            meter.tick();
            if (sink.seek(rank, lastEntry)) {
              entries.mark(rank, newEntry, /* contended= */ false);
              count++;
            }
          }
        }
      }
      marked.add(count);
    }

    private void markGathered() {
      if (fresh.length < sink.count()) {
        fresh = new long[2 * sink.count()];
      }
      int freshCount = 0;
      for (int i = 0; i < sink.count(); i++) {
        fresh[freshCount] = sink.get(i);
        // Adds 1 just for an entry of all ones, with no branch for the reads to wait on.
        freshCount += (entries.unreached() - 1 - entries.get(sink.get(i))) >>> 31;
      }
      long count = 0;
      for (int i = 0; i < freshCount; i++) {
        if (claim(fresh[i])) {
          count += 1 + markEquivalents(fresh[i]);
        }
      }
      marked.add(count);
      neighboursSeen.add(sink.count());
      sink.clear();
    }

    private int markEquivalents(long rank) {
      if (twins == null) {
        return 0;
      }
      twins.clear();
      twins.collect(rank);
      int count = 0;
      for (int i = 0; i < twins.count(); i++) {
        count += claim(twins.get(i)) ? 1 : 0;
      }
      return count;
    }

    private boolean claim(long rank) {
      return entries.get(rank) == entries.unreached() && entries.mark(rank, newEntry, contended);
    }
  }
}
