package dev.solvekit.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * What one benchmark method measured on one input.
 *
 * @param title the case and its parameters, which ours and its peers share
 * @param peer null for a method of ours
 * @param against the methods of ours that a peer is compared with, or its own name
 * @param relativeError JMH's 99.9% confidence interval as a share of the time; NaN for few samples
 * @param answer null if the method handed in none
 */
record Timing(
    String title,
    @Nullable String peer,
    List<String> against,
    double nanos,
    double relativeError,
    @Nullable String answer) {

  static List<Timing> allOf(Collection<RunResult> results, Path answers) throws IOException {
    List<Timing> timings = new ArrayList<>();
    for (RunResult result : results) {
      Path file = Comparison.answerFile(answers, result.getParams());
      timings.add(of(result, Files.exists(file) ? Files.readString(file) : null));
    }
    return timings;
  }

  static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Timing.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("a benchmark must be a top-level class: " + name, e);
    }
  }

  private static Timing of(RunResult result, @Nullable String answer) {
    BenchmarkParams run = result.getParams();
    int dot = run.getBenchmark().lastIndexOf('.');
    Class<?> type = load(run.getBenchmark().substring(0, dot));
    String method = run.getBenchmark().substring(dot + 1);
    Peer peer = Arrays.stream(type.getMethods())
        .filter(candidate -> candidate.getName().equals(method))
        .findFirst()
        .orElseThrow()
        .getAnnotation(Peer.class);
    Result<?> score = result.getPrimaryResult();
    return new Timing(
        title(type, run),
        peer == null ? null : peer.value(),
        peer == null ? List.of(method) : List.of(peer.against()),
        score.getScore() * run.getTimeUnit().toNanos(1),
        score.getScoreError() / score.getScore(),
        answer);
  }

  private static String title(Class<?> type, BenchmarkParams run) {
    Case named = type.getAnnotation(Case.class);
    return (named == null ? type.getSimpleName() : named.value())
        + run.getParamsKeys().stream()
            .map(key -> ", " + key + " " + run.getParam(key))
            .collect(joining());
  }
}
