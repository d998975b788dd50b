package dev.solvekit.unionfind;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.function.BiConsumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.Transformer;

/** Actions on two elements, for the sets of a fixed range. */
final class Pairs {
  static final int COUNT = 16;

  record Pair(int first, int second) {}

  private Pairs() {}

  static Arbitrary<Pair> any() {
    return Arbitraries.integers()
        .between(0, COUNT - 1)
        .tuple2()
        .map(both -> new Pair(both.get1(), both.get2()));
  }

  static <S> Action.Independent<S> action(String name, BiConsumer<S, Pair> step) {
    return () ->
        any().map(pair -> Transformer.mutate(name + pair, state -> step.accept(state, pair)));
  }

  static List<List<Integer>> boxed(List<int[]> groups) {
    return groups.stream().map(Ints::asList).toList();
  }
}
