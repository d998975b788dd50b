package dev.solvekit.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class RatioTableTest {
  @Test
  void markdown_pairsOursWithEachPeerOnTheSameInput() {
    RatioTable table = RatioTable.of(List.of(
        new Timing("sort, n 9", "JDK", List.of("ours"), 3_000_000, 0.04, "[7]"),
        new Timing("sort, n 9", null, List.of("ours"), 1500, 0.03, "[7]"),
        new Timing("sort, n 9", null, List.of("batches"), 12, Double.NaN, "[7]"),
        new Timing("sort, n 8", "JDK", List.of("ours"), 2.5e9, 0.01, "[6]")));

    assertThat(table.markdown()).isEqualTo("""
        | case | ours | peer | ratio | error |
        | --- | ---: | --- | ---: | ---: |
        | sort, n 9 | 1.5 µs | JDK, 3 ms | 2000× | ±5% |
        | sort, n 9 (batches) | 12 ns |  |  |  |
        | sort, n 8 |  | JDK, 2.5 s |  | ±1% |
        """);
    assertThat(table.disagreements()).isEmpty();
  }

  @Test
  void markdown_onePeerAgainstSeveralOfOurs_hasARowForEach() {
    RatioTable table = RatioTable.of(List.of(
        new Timing("sort", "JDK", List.of("ours", "batches"), 60, 0, "[7]"),
        new Timing("sort", null, List.of("ours"), 30, 0, "[7]"),
        new Timing("sort", null, List.of("batches"), 12, 0, "[7]")));

    assertThat(table.markdown()).endsWith("""
        | sort | 30 ns | JDK, 60 ns | 2× | ±0% |
        | sort (batches) | 12 ns | JDK, 60 ns | 5× | ±0% |
        """);
  }

  @Test
  void needsMoreForks_everySideOfANoisyCase() {
    List<Timing> timings = List.of(
        new Timing("good enough", null, List.of("ours"), 1, 0.18, "[7]"),
        new Timing("good enough", "JDK", List.of("ours"), 1, 0.05, "[7]"),
        new Timing("noisy", null, List.of("ours"), 1, 0.12, "[7]"),
        new Timing("noisy", "JDK", List.of("ours"), 1, 0.18, "[7]"),
        new Timing("noisy", "steady", List.of("ours"), 1, 0.01, "[7]"),
        new Timing("alone", null, List.of("ours"), 1, 0.18, "[7]"),
        new Timing("too few forks", null, List.of("ours"), 1, Double.NaN, "[7]"));

    assertThat(timings.stream().filter(RatioTable.of(timings)::needsMoreForks).toList())
        .containsExactly(timings.get(2), timings.get(3), timings.get(4), timings.get(6));
  }

  @Test
  void differentOrMissingAnswers_getNoRatio() {
    RatioTable table = RatioTable.of(List.of(
        new Timing("a", null, List.of("ours"), 1, 0, "[7]"),
        new Timing("a", "JDK", List.of("ours"), 2, 0, "[8]"),
        new Timing("b", null, List.of("ours"), 1, 0, null),
        new Timing("b", "JDK", List.of("ours"), 2, 0, null)));

    assertThat(table.markdown()).doesNotContain("×");
    assertThat(table.disagreements())
        .containsExactly("a: we answer [7], JDK [8]", "b: we answer nothing, JDK nothing");
  }
}
