package dev.solvekit.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.util.ListStatistics;

/**
 * What one benchmark method measured on one input.
 *
 * @param title the case and its parameters, which ours and its peers share
 * @param peer null for a method of ours
 * @param against the methods of ours that a peer is compared with, or its own name
 * @param nanos the mean, over the forks, of each one's least time
 * @param relativeError the 95% confidence interval of that mean, as a share of it; NaN for fewer
 *     than three forks
 * @param answer null if the method handed in none
 */
record Timing(
    String title,
    @Nullable String peer,
    List<String> against,
    double nanos,
    double relativeError,
    @Nullable String answer) {

  private static final double CONFIDENCE = 0.95;

  static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Timing.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("a benchmark must be a top-level class: " + name, e);
    }
  }

  /**
   * Sums up the forks of one method on one input, whose answer is in the folder {@code answers}.
   */
  static Timing of(List<RunResult> forks, Path answers) throws IOException {
    BenchmarkParams run = forks.get(0).getParams();
    int dot = run.getBenchmark().lastIndexOf('.');
    Class<?> type = load(run.getBenchmark().substring(0, dot));
    String method = run.getBenchmark().substring(dot + 1);
    Peer peer = Arrays.stream(type.getMethods())
        .filter(candidate -> candidate.getName().equals(method))
        .findFirst()
        .orElseThrow()
        .getAnnotation(Peer.class);
    ListStatistics scores = new ListStatistics();
    forks.forEach(
        fork -> scores.addValue(fork.getPrimaryResult().getStatistics().getMin()));
    Path answer = Comparison.answerFile(answers, run);
    return new Timing(
        title(type, run),
        peer == null ? null : peer.value(),
        peer == null ? List.of(method) : List.of(peer.against()),
        scores.getMean() * run.getTimeUnit().toNanos(1),
        scores.getMeanErrorAt(CONFIDENCE) / scores.getMean(),
        Files.exists(answer) ? Files.readString(answer) : null);
  }

  private static String title(Class<?> type, BenchmarkParams run) {
    Case named = type.getAnnotation(Case.class);
    return (named == null ? type.getSimpleName() : named.value())
        + run.getParamsKeys().stream()
            .map(key -> ", " + key + " " + run.getParam(key))
            .collect(joining());
  }
}
