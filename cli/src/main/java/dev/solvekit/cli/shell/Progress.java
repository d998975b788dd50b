package dev.solvekit.cli.shell;

import dev.solvekit.core.Work;
import java.util.Locale;
import java.util.function.LongSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on standard error, on a terminal and once a command has run for a second. Thread-safe. */
public final class Progress {
  private static final long QUIET_NANOS = 1_000_000_000;
  private static final int WIDTH = 78;
  private static final int UNKNOWN = -1;
  private static final int STEPS = 1000;
  private static final String ERASE_LINE = "\r\033[K";

  private final Terminal terminal;
  private final LongSupplier nanoTime;
  private final long start;

  /** Guards the line on the screen, which the bar's own thread draws. */
  private final Object screen = new Object();

  private @Nullable ProgressBar bar;
  private boolean isDrawn;
  private boolean isClosed;

  Progress(Terminal terminal, LongSupplier nanoTime) {
    this.terminal = terminal;
    this.nanoTime = nanoTime;
    this.start = nanoTime.getAsLong();
  }

  /** Shows that {@code done} of {@code total} parts are done. */
  public void show(long done, long total) {
    if (isDue()) {
      bar().maxHint(STEPS).stepTo(Math.round((double) STEPS * done / total));
    }
  }

  /** Shows the work of a search, whose end nobody knows. */
  void show(Work work) {
    if (isDue()) {
      bar().setExtraMessage(String.format(Locale.ROOT, "%,d nodes", work.nodes()));
    }
  }

  boolean isWatched() {
    return terminal.isWatched();
  }

  private boolean isDue() {
    return isWatched() && nanoTime.getAsLong() - start >= QUIET_NANOS;
  }

  private synchronized ProgressBar bar() {
    if (bar == null) {
      bar = new ProgressBarBuilder()
          .setTaskName("solvekit")
          .setInitialMax(UNKNOWN)
          .setStyle(ProgressBarStyle.ASCII)
          .setUpdateIntervalMillis(200)
          .continuousUpdate()
          .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
          .build();
    }
    return bar;
  }

  private void draw(String line) {
    synchronized (screen) {
      if (!isClosed) {
        terminal.err().print(ERASE_LINE + line);
        terminal.err().flush();
        isDrawn = true;
      }
    }
  }

  /** Clears the bar's line for other text; the next update draws it again below. */
  void erase() {
    synchronized (screen) {
      if (isDrawn) {
        terminal.err().print(ERASE_LINE);
        terminal.err().flush();
        isDrawn = false;
      }
    }
  }

  synchronized void close() {
    if (bar != null) {
      bar.close();
    }
    synchronized (screen) {
      isClosed = true;
      erase();
    }
  }
}
