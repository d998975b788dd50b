package dev.solvekit.statespace;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/**
 * Fills a {@link DistanceTable} by breadth-first search with no queue: the table itself says which
 * ranks are in the last layer. A forward sweep marks their neighbours. A backward sweep asks each
 * unreached rank whether it has a neighbour among them.
 */
final class TableBfs {
  private static final int WORDS_PER_TASK = 4096;

  /** Neighbours are gathered first and read afterwards, so that their cache misses overlap. */
  private static final int BATCH = 256;

  private final DistanceTable.Plan plan;
  private final Meter meter;
  private final PackedDistances entries;
  private final LongAdder marked = new LongAdder();
  private final LongAdder ranksExpanded = new LongAdder();
  private final LongAdder neighboursSeen = new LongAdder();

  TableBfs(DistanceTable.Plan plan, Meter meter) {
    this.plan = plan;
    this.meter = meter;
    this.entries = new PackedDistances(plan.size, plan.entry, meter);
  }

  DistanceTable run() {
    new Task(0, meter).markStarts();
    neighboursSeen.reset();
    int cap = Math.min(plan.maxMoves, entries.greatestDepth());
    List<Long> layers = new ArrayList<>();
    long unreached = plan.size;
    for (long layer; (layer = marked.sumThenReset()) > 0; ) {
      layers.add(layer);
      unreached -= layer;
      if (unreached == 0 || layers.size() > cap) {
        return new DistanceTable(entries, plan.neighbours, layers, unreached == 0);
      }
      sweep(layers.size(), plan.reversible && isBackwardCheaper(layer, unreached));
    }
    return new DistanceTable(entries, plan.neighbours, layers, /* complete= */ true);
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
    private final RankSink sink = new RankSink(entries);
    private final RankSink twins = new RankSink(entries);
    private long[] fresh = new long[0];

    Task(int depth, Meter meter) {
      this.meter = meter;
      this.lastEntry = entries.entryFor(depth - 1);
      this.newEntry = entries.entryFor(depth);
    }

    void markStarts() {
      for (long start : plan.starts) {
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
          plan.neighbours.of(entries.firstRank(word, left), sink);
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
            if (sink.seek(plan.neighbours, rank, lastEntry)) {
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
      if (plan.equivalents == null) {
        return 0;
      }
      twins.clear();
      plan.equivalents.of(rank, twins);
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
