package dev.solvekit.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.internal.Ranking;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class AxisTest {
  private final Axis row = Axis.below(3).named("row");
  private final Axis heading = Axis.between(1, 4).named("heading");
  private final Ranking ranking = new Ranking(List.of(row, heading));

  @Test
  void factories_giveTheirRanges() {
    assertThat(row.toString()).isEqualTo("row 0..2");
    assertThat(Axis.subsetsOf(0).size()).isEqualTo(1);
    assertThat(Axis.subsetsOf(30).max()).isEqualTo((1 << 30) - 1);
    assertThat(Axis.between(1, Integer.MAX_VALUE).contains(Integer.MAX_VALUE)).isTrue();
    assertThat(Axis.between(-2, -2).min()).isEqualTo(-2);
    assertThat(List.of(heading.contains(0), heading.contains(1), heading.contains(5)))
        .containsExactly(false, true, false)
        .inOrder();
  }

  @Test
  void factories_emptyOrTooLong_areRefused() {
    assertThat(refusal(() -> Axis.below(0))).contains("at least 1, not 0");
    assertThat(refusal(() -> Axis.between(3, 2))).contains("from 3 to 2");
    assertThat(refusal(() -> Axis.between(0, Integer.MAX_VALUE))).contains("from 0 to");
    assertThat(refusal(() -> Axis.subsetsOf(31))).contains("not 31");
    assertThat(refusal(() -> Axis.subsetsOf(-1))).contains("not -1");
  }

  @Test
  void ranking_numbersTheStatesInOrder() {
    long expected = 0;
    for (int r = 0; r < 3; r++) {
      for (int h = 1; h <= 4; h++, expected++) {
        assertThat(ranking.rank(r, h)).isEqualTo(expected);
        assertThat(ranking.valueAt(expected, ranking.placeOf(row))).isEqualTo(r);
        assertThat(ranking.valueAt(expected, ranking.placeOf(heading))).isEqualTo(h);
      }
    }
    assertThat(ranking.size()).isEqualTo(12);
    assertThat(ranking.stride(0)).isEqualTo(4);
  }

  @Test
  void ranking_namesWhatIsWrong() {
    Axis wide = Axis.subsetsOf(30);

    assertThat(refusal(() -> ranking.rank(0, 5))).isEqualTo("5 is outside heading 1..4");
    assertThat(refusal(() -> ranking.rank(0))).contains("not 1 values");
    assertThat(refusal(() -> ranking.placeOf(wide))).contains("is not one of the axes");
    assertThat(refusal(() -> new Ranking(List.of(Axis.below(2))).placeOf(Axis.below(2))))
        .isEqualTo("axis 0..1 is not one of the axes [axis 0..1]: an axis equals only itself");
    assertThat(refusal(() -> new Ranking(List.of()))).contains("needs an axis");
    assertThat(refusal(() -> new Ranking(List.of(row, row)))).contains("twice");
    assertThat(refusal(() -> new Ranking(List.of(wide, wide.named("b"), wide.named("c")))))
        .contains("2^63");
  }

  private static String refusal(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }
}
