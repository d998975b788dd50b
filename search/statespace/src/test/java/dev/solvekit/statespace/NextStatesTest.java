package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Axis;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

final class NextStatesTest {
  @Property
  void add_ofAnyArity_onAxesThatStartAnywhere(
      @ForAll @IntRange(min = 1, max = 5) int arity,
      @ForAll @IntRange(min = -3, max = 3) int least) {
    Axis[] axes = IntStream.range(0, arity)
        .mapToObj(place -> Axis.between(least + place, least + 2 * place + 1))
        .toArray(Axis[]::new);
    int[] lows = IntStream.range(0, arity).map(place -> axes[place].min()).toArray();
    int[] highs = IntStream.range(0, arity).map(place -> axes[place].max()).toArray();
    AxisSpace box = AxisSpace.over(axes).clipped().from(lows).moves((at, next) -> {
      for (int move = 0; move < 2 * arity; move++) {
        int[] s = IntStream.range(0, arity).map(place -> at.get(axes[place])).toArray();
        s[move / 2] += move % 2 == 0 ? 1 : -1;
        switch (arity) {
          case 1 -> next.add(s[0]);
          case 2 -> next.add(s[0], s[1]);
          case 3 -> next.add(s[0], s[1], s[2]);
          case 4 -> next.add(s[0], s[1], s[2], s[3]);
          default -> next.add(s);
        }
      }
    });

    assertThat(box.toState(highs).shortest().orElseThrow().length())
        .isEqualTo(arity * (arity + 1) / 2);
    assertThat(box.reachable().count().value())
        .isEqualTo(IntStream.range(0, arity).reduce(1, (states, place) -> states * (place + 2)));
  }
}
