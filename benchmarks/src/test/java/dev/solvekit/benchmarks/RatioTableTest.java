package dev.solvekit.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class RatioTableTest {
  @Test
  void markdown_pairsOursWithEachPeerOnTheSameInput() {
    RatioTable table = RatioTable.of(List.of(
        new Timing("sort, n 9", "JDK", "ours", 3_000_000, 0.04, "[7]"),
        new Timing("sort, n 9", null, "ours", 1500, 0.03, "[7]"),
        new Timing("sort, n 9", null, "batches", 12, Double.NaN, "[7]"),
        new Timing("sort, n 8", "JDK", "ours", 2.5e9, 0.01, "[6]")));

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
  void differentOrMissingAnswers_getNoRatio() {
    RatioTable table = RatioTable.of(List.of(
        new Timing("a", null, "ours", 1, 0, "[7]"),
        new Timing("a", "JDK", "ours", 2, 0, "[8]"),
        new Timing("b", null, "ours", 1, 0, null),
        new Timing("b", "JDK", "ours", 2, 0, null)));

    assertThat(table.markdown()).doesNotContain("×");
    assertThat(table.disagreements())
        .containsExactly("a: we answer [7], JDK [8]", "b: we answer nothing, JDK nothing");
  }
}
