package dev.solvekit.statespace.graph;

import com.google.common.math.IntMath;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Hashing;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Workers;
import java.math.RoundingMode;
import java.util.Arrays;

/**
 * Level-synchronous breadth-first search on several threads, with no locks, in just the order that
 * {@link SerialBfs} has. The keys are dealt by hash to <i>shards</i>, each a store of its own. A
 * layer is a list of <i>handles</i>, an id and a shard in one {@code int}, and is taken a round at
 * a time:
 *
 * <ol>
 *   <li>each slice of the round is expanded, and its successors are dealt out by shard;
 *   <li>each shard stores its share of every slice in order, so the first move to reach a key, its
 *       <i>winner</i>, is the same as on one thread;
 *   <li>each slice lists its winners in the order in which it made them.
 * </ol>
 */
final class ParallelBfs implements HashedBfs {
  private static final int MAX_SHARDS = 32;
  private static final int SHARDS_PER_THREAD = 2;
  private static final int SLICES_PER_THREAD = 8;
  private static final int SUCCESSORS_PER_SLICE = 1 << 14;

  /** Less work than these does not pay for starting a thread. Expanding may be slow user code. */
  private static final int MIN_SHARED_STATES = 256;

  private static final int MIN_SHARED_SUCCESSORS = 1 << 13;

  private final Rules rules;
  private final Goal goal;
  private final Threads threads;
  private final Meter meter;
  private final Memory memory;
  private final long seed = Hashing.newSeed();
  private final StateStore[] shards;
  private final int shardBits;
  private final Slice[] slices;
  private final Expansion[] expansions;
  private PagedArray.OfInt layer;
  private PagedArray.OfInt nextLayer;
  private int width;
  private int statesPerSlice = MIN_SHARED_STATES / SLICES_PER_THREAD;
  private int found = StateStore.NONE;

  ParallelBfs(Rules rules, Goal goal, Threads threads, Meter meter) {
    this.rules = rules;
    this.goal = goal;
    this.threads = threads;
    this.meter = meter;
    memory = meter.memory();
    shards = new StateStore[Math.min(SHARDS_PER_THREAD * threads.count(), MAX_SHARDS)];
    Arrays.setAll(shards, shard -> new StateStore(rules, memory, /* needsIds= */ true));
    shardBits = IntMath.log2(shards.length, RoundingMode.UP);
    slices = new Slice[Math.min(threads.count(), MAX_SHARDS) * SLICES_PER_THREAD];
    Arrays.setAll(slices, slice -> new Slice());
    expansions = new Expansion[Math.min(threads.count(), slices.length)];
    layer = new PagedArray.OfInt(memory, PagedArray.LARGE_PAGES);
    nextLayer = new PagedArray.OfInt(memory, PagedArray.LARGE_PAGES);
  }

  @Override
  public boolean start() {
    StateBatch starts = new StateBatch(rules, memory);
    rules.addStarts(starts);
    rules.toKeys(starts);
    slices[0].deal(starts);
    return admit(1, goal);
  }

  @Override
  public boolean advance() {
    return advanceUntil(goal);
  }

  @Override
  public boolean canAdvance() {
    return advanceUntil(Goal.ANY);
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public void addRoute(StateBatch out) {
    for (int step = found; step != StateStore.NONE; step = storeOf(step).parent(idOf(step))) {
      out.setState(out.add(0, 0, 0), storeOf(step), idOf(step));
    }
  }

  private boolean advanceUntil(Goal wanted) {
    PagedArray.OfInt spare = layer;
    layer = nextLayer;
    nextLayer = spare;
    int end = width;
    width = 0;
    for (int done = 0; done < end; ) {
      int first = done;
      int count = Math.min(end - done, statesPerSlice * slices.length);
      int sliceCount = count < MIN_SHARED_STATES ? 1 : slices.length;
      Workers.forEach(
          threads,
          meter,
          sliceCount,
          (slice, worker) -> expand(
              slices[slice],
              first + count * slice / sliceCount,
              first + count * (slice + 1) / sliceCount,
              worker));
      if (admit(sliceCount, wanted)) {
        return true;
      }
      long fitting = (long) SUCCESSORS_PER_SLICE * count / Math.max(count, successors(sliceCount));
      statesPerSlice = (int) Math.max(1, fitting);
      done += count;
    }
    return false;
  }

  private void expand(Slice slice, int from, int to, Workers.Worker worker) {
    // Each thread allocates its own scratch space, which keeps it off the others' cache lines.
    if (expansions[worker.index()] == null) {
      expansions[worker.index()] = Expansion.of(rules, memory);
    }
    StateBatch batch = expansions[worker.index()].batch();
    Rules.Expander expander = expansions[worker.index()].expander();
    slice.clear();
    for (int next = from; next < to; ) {
      batch.truncate(0);
      do {
        worker.meter().tick();
        int handle = layer.get(next++);
        batch.setSource(handle);
        expander.expand(storeOf(handle), idOf(handle));
      } while (next < to && batch.size() < StateBatch.FULL);
      rules.toKeys(batch);
      batch.removeMovesBack(this::parentWord);
      slice.deal(batch);
    }
  }

  private boolean admit(int sliceCount, Goal wanted) {
    Threads team = successors(sliceCount) < MIN_SHARED_SUCCESSORS ? Threads.one() : threads;
    Workers.forEach(team, meter, shards.length, (shard, worker) -> {
      for (int slice = 0; slice < sliceCount; slice++) {
        slices[slice].store(shard, worker.meter());
      }
    });
    Workers.forEach(team, meter, sliceCount, (slice, worker) -> slices[slice].listWinners(wanted));
    for (int number = 0; number < sliceCount && found == StateStore.NONE; number++) {
      Slice slice = slices[number];
      nextLayer.ensure((long) width + slice.winners);
      for (int i = 0; i < slice.winners; i++) {
        nextLayer.set(width++, slice.order[i]);
      }
      found = slice.firstGoal;
    }
    return found != StateStore.NONE;
  }

  private long successors(int sliceCount) {
    return Arrays.stream(slices, 0, sliceCount).mapToLong(slice -> slice.size).sum();
  }

  private long parentWord(int handle) {
    int parent = storeOf(handle).parent(idOf(handle));
    int known = parent == StateStore.NONE ? handle : parent;
    return storeOf(known).word(idOf(known), 0);
  }

  private StateStore storeOf(int handle) {
    return shards[handle & ((1 << shardBits) - 1)];
  }

  private int idOf(int handle) {
    return handle >>> shardBits;
  }

  /** The successors of some neighbouring states of a layer. */
  private final class Slice {
    private final StateBatch[] shares = new StateBatch[shards.length];

    /** For each shard, the id that the first new key of its share got. */
    private final int[] firstIds = new int[shards.length];

    /** The shard of each successor, and later the handles of the winners. */
    int[] order = {};

    int size;
    int winners;
    int firstGoal;

    Slice() {
      Arrays.setAll(shares, shard -> new StateBatch(rules, memory));
    }

    void clear() {
      size = 0;
      for (StateBatch share : shares) {
        share.truncate(0);
      }
    }

    void deal(StateBatch batch) {
      order = memory.ensure(order, (long) size + batch.size());
      int words = rules.width();
      for (int i = 0; i < batch.size(); i++) {
        order[size + i] = Hashing.slot(StateBatch.hash(batch, i, words, seed), shares.length);
      }
      batch.dealTo(shares, order, size);
      size += batch.size();
    }

    void store(int shard, Meter meter) {
      firstIds[shard] = shards[shard].size();
      shards[shard].intern(shares[shard], meter);
      if (shards[shard].size() > Integer.MAX_VALUE >>> shardBits) {
        throw new LimitReached(StopReason.MEMORY);
      }
    }

    void listWinners(Goal wanted) {
      int[] taken = new int[shares.length];
      int[] nextIds = firstIds.clone();
      int count = 0;
      for (int i = 0; i < size; i++) {
        int shard = order[i];
        int id = shares[shard].ids[taken[shard]++];
        int won = (nextIds[shard] - 1 - id) >>> 31; // 1 if the id is the next new one, else 0.
        order[count] = (id << shardBits) | shard;
        nextIds[shard] += won;
        count += won;
      }
      winners = count;
      firstGoal = StateStore.NONE;
      for (int i = 0; i < count && firstGoal == StateStore.NONE; i++) {
        if (wanted.isMetBy(storeOf(order[i]), idOf(order[i]))) {
          firstGoal = order[i];
        }
      }
    }
  }
}
