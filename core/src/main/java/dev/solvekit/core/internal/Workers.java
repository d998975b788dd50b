package dev.solvekit.core.internal;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered tasks among {@link Threads}. Each thread takes the lowest number not yet taken.
 * The caller works too, and may end up doing everything, so a task must never wait for a later one.
 */
public final class Workers {
  /** One piece of the work. */
  @FunctionalInterface
  public interface Task {
    void run(int number, Worker worker);
  }

  private final Meter callersMeter;
  private final Task task;
  private final AtomicLong nextTask = new AtomicLong();

  /** Tasks from this number on are not started, and are abandoned if they were. */
  private final AtomicInteger end;

  private int helpersAtWork;
  private boolean closed;
  private @Nullable Throwable failure;

  private Workers(Meter callersMeter, int taskCount, Task task) {
    this.callersMeter = callersMeter;
    this.task = task;
    this.end = new AtomicInteger(taskCount);
  }

  /**
   * Runs tasks 0 to {@code taskCount - 1}, and returns once no thread is at work on them. If one
   * throws, the others are abandoned and the exception arrives here unchanged; any other exception
   * goes before a {@link LimitReached}.
   */
  public static void forEach(Threads threads, Meter meter, int taskCount, Task task) {
    meter.settle();
    meter.check();
    new Workers(meter, taskCount, task).runOn(threads, Math.min(threads.count(), taskCount));
  }

  private void runOn(Threads threads, int workerCount) {
    List<Thread> started = new ArrayList<>();
    try {
      for (int index = 1; index < workerCount; index++) {
        Worker helper = new Worker(index);
        if (threads.executor().isPresent()) {
          threads.executor().get().execute(helper::help);
        } else {
          Thread thread = new Thread(helper::help, "solvekit-worker-" + index);
          thread.start();
          started.add(thread);
        }
      }
    } catch (RejectedExecutionException busy) {
      // The threads that did start, or the caller alone, will do.
    } catch (RuntimeException | Error broken) {
      fail(broken);
    }
    new Worker(0).takeTasks();
    Throwable thrown = awaitHelpers();
    started.forEach(Uninterruptibles::joinUninterruptibly);
    if (thrown != null) {
      throw Workers.<RuntimeException>unchanged(thrown);
    }
  }

  /** Returns false to a helper that its executor started too late. */
  private synchronized boolean clockIn() {
    if (closed) {
      return false;
    }
    helpersAtWork++;
    return true;
  }

  private synchronized void clockOut() {
    helpersAtWork--;
    notifyAll();
  }

  private synchronized @Nullable Throwable awaitHelpers() {
    closed = true;
    boolean interrupted = false;
    while (helpersAtWork > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
        fail(new LimitReached(StopReason.INTERRUPTED));
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return failure;
  }

  private synchronized void fail(Throwable thrown) {
    if (failure == null || (failure instanceof LimitReached && !(thrown instanceof LimitReached))) {
      failure = thrown;
    }
    end.set(0);
  }

  /**
   * Callbacks in other JVM languages throw checked exceptions too; those are not wrapped either.
   */
  @SuppressWarnings("unchecked")
  private static <E extends Throwable> RuntimeException unchanged(Throwable thrown) throws E {
    throw (E) thrown;
  }

  /** One thread's view of the work. */
  public final class Worker {
    private final int index;
    private final Meter meter = callersMeter.fork(this::leaveIfDropped);
    private int current;

    private Worker(int index) {
      this.index = index;
    }

    /** Returns this thread's number, below {@link Threads#count}, for finding its scratch space. */
    public int index() {
      return index;
    }

    /** Returns the meter that the task must tick. */
    public Meter meter() {
      return meter;
    }

    /**
     * Gives up the tasks numbered above the current one. Earlier tasks still finish, so "the first
     * task that finds something" is the same on any number of threads.
     */
    public void dropLaterTasks() {
      end.accumulateAndGet(current + 1, Math::min);
    }

    private void help() {
      if (clockIn()) {
        try {
          takeTasks();
        } finally {
          clockOut();
        }
      }
    }

    private void takeTasks() {
      try {
        for (long next; (next = nextTask.getAndIncrement()) < end.get(); ) {
          current = (int) next;
          task.run(current, this);
        }
      } catch (Dropped dropped) {
        // Every task that is left is later than this one, and so dropped as well.
      } catch (Throwable thrown) {
        fail(thrown);
      } finally {
        meter.settle();
      }
    }

    private void leaveIfDropped() {
      if (current >= end.get()) {
        throw new Dropped();
      }
    }
  }

  /** Unwinds a task whose result is no longer wanted. */
  private static final class Dropped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Dropped() {
      super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
  }
}
