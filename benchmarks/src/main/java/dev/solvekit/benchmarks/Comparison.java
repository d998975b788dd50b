package dev.solvekit.benchmarks;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * One case: our way and its peers, timed on the same input. Each method passes its result through
 * {@link #answer}, and {@link Compare} refuses a ratio between methods whose answers differ.
 *
 * <pre>
 * &#64;Case("Sort a million numbers")
 * public class SortBenchmark extends Comparison {
 *   &#64;Benchmark public int[] ours() { return answer(radixSort(numbers)); }
 *   &#64;Benchmark &#64;Peer("JDK") public int[] jdk() { return answer(jdkSort(numbers)); }
 * }
 * </pre>
 *
 * <p>A fork times each call for three seconds, and {@link Compare} takes its fastest: the JIT, the
 * collector and a shared host's other work only add time. So every call must do the same work. A
 * subclass may replace any of the JMH settings here, as long as it measures time.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 1, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 1, time = 3)
public abstract class Comparison {
  static final String DATA_PROPERTY = "solvekit.data";
  static final String ANSWERS_PROPERTY = "solvekit.answers";

  private @Nullable Object lastAnswer;

  /**
   * Returns the lines of a file of public instances. The class must be marked {@link NeedsData}.
   */
  protected static List<String> dataLines(String name) {
    String folder = System.getProperty(DATA_PROPERTY);
    if (folder == null) {
      throw new IllegalStateException("this benchmark needs -D" + DATA_PROPERTY + "=DIR");
    }
    try {
      return Files.readAllLines(Path.of(folder, name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Keeps the result of a run. Results are compared as text, and arrays by their contents. */
  protected final <T> T answer(T result) {
    lastAnswer = result;
    return result;
  }

  /** Keeps the result of a run that has no peer here, and fails unless it is the known one. */
  protected final <T> T answer(T result, T known) {
    checkState(result.equals(known), "the answer is %s, not %s", known, result);
    return answer(result);
  }

  /** Leaves the last answer for {@link Compare}, which runs in another JVM. */
  @TearDown
  public final void handInAnswer(BenchmarkParams run) throws IOException {
    String folder = System.getProperty(ANSWERS_PROPERTY);
    if (folder != null && lastAnswer != null) {
      String text = Arrays.deepToString(new Object[] {lastAnswer});
      Files.writeString(answerFile(Path.of(folder), run), text);
    }
  }

  static Path answerFile(Path folder, BenchmarkParams run) {
    return folder.resolve(Hashing.sha256().hashString(run.id(), UTF_8).toString());
  }
}
