package dev.solvekit.core.internal;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Budget;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Workers.Worker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
final class WorkersTest {
  private final Meter meter = Meter.start(Budget.unlimited());
  private final CountDownLatch bothAtWork = new CountDownLatch(2);

  private void meet() {
    bothAtWork.countDown();
    awaitUninterruptibly(bothAtWork);
  }

  private static void searchForever(Worker worker) {
    while (true) {
      worker.meter().tick();
    }
  }

  @Test
  void everyTask_runsOnceAndIsCharged() {
    Set<Integer> done = ConcurrentHashMap.newKeySet();
    meter.tick();
    Workers.forEach(Threads.of(4), meter, 1000, (task, worker) -> {
      assertThat(done.add(task)).isTrue();
      assertThat(worker.index()).isLessThan(4);
      worker.meter().spend(2);
    });

    assertThat(done).hasSize(1000);
    assertThat(meter.work().nodes()).isEqualTo(2001);
  }

  @Test
  void anExecutorThatIsBusyOrRefuses_leavesTheWorkToTheCaller() {
    List<Runnable> queued = new ArrayList<>();
    List<Integer> done = new ArrayList<>();
    Threads refusing = Threads.on(
        helper -> {
          throw new RejectedExecutionException();
        },
        2);

    Workers.forEach(Threads.on(queued::add, 3), meter, 3, (task, worker) -> done.add(task));
    assertThat(queued).hasSize(2);
    queued.forEach(Runnable::run);
    Workers.forEach(refusing, meter, 2, (task, worker) -> done.add(task));

    assertThat(done).containsExactly(0, 1, 2, 0, 1).inOrder();
  }

  @Test
  void aHelpersException_arrivesUnchangedAndEndsTheOthers() {
    IOException undeclared = new IOException("from another JVM language");
    Workers.Task task = (number, worker) -> {
      meet();
      if (worker.index() == 1) {
        WorkersTest.<RuntimeException>sneak(undeclared);
      }
      searchForever(worker);
    };

    assertThat(
            assertThrows(IOException.class, () -> Workers.forEach(Threads.of(2), meter, 2, task)))
        .isSameInstanceAs(undeclared);
  }

  @SuppressWarnings("unchecked")
  private static <E extends Throwable> void sneak(Throwable thrown) throws E {
    throw (E) thrown;
  }

  @Test
  void aCallbacksException_goesBeforeALimit() {
    Workers.Task task = (number, worker) -> {
      meet();
      if (number == 0) {
        throw new LimitReached(StopReason.TIME);
      }
      assertThrows(RuntimeException.class, () -> searchForever(worker));
      throw new ArithmeticException();
    };

    assertThrows(ArithmeticException.class, () -> Workers.forEach(Threads.of(2), meter, 2, task));
  }

  @Test
  void dropLaterTasks_abandonsThoseAndFinishesTheEarlier() {
    Set<Integer> started = ConcurrentHashMap.newKeySet();
    Set<Integer> finished = ConcurrentHashMap.newKeySet();
    Workers.forEach(Threads.of(2), meter, 100, (task, worker) -> {
      started.add(task);
      meet();
      if (task == 1) {
        searchForever(worker);
      }
      worker.dropLaterTasks();
      worker.meter().check();
      finished.add(task);
    });

    assertThat(started).containsExactly(0, 1);
    assertThat(finished).containsExactly(0);
  }

  @Test
  void interruptingACallerThatOnlyWaits_stopsTheHelpers() {
    Workers.Task task = (number, worker) -> {
      meet();
      if (worker.index() == 1) {
        searchForever(worker);
      }
      Thread.currentThread().interrupt();
    };

    LimitReached stop =
        assertThrows(LimitReached.class, () -> Workers.forEach(Threads.of(2), meter, 2, task));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(stop.reason()).isEqualTo(StopReason.INTERRUPTED);
  }

  @Test
  void threads_outOfRange_areRefused() {
    assertThat(Threads.one().toString()).isEqualTo("1 thread");
    assertThat(Threads.of(1024).toString()).isEqualTo("1024 threads");
    assertThrows(IllegalArgumentException.class, () -> Threads.of(0));
    assertThrows(IllegalArgumentException.class, () -> Threads.of(1025));
  }
}
