package dev.solvekit.statespace;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Predicate;

/** The slow, obvious breadth-first search that the twins are built on. */
public final class Plain {
  private Plain() {}

  /** Returns every reachable state with its depth, in the order of discovery. */
  public static <S> Map<S, Integer> depths(
      Collection<S> starts, Function<S, ? extends Collection<S>> successors) {
    Map<S, Integer> depths = new LinkedHashMap<>();
    starts.forEach(start -> depths.put(start, 0));
    Queue<S> queue = new ArrayDeque<>(depths.keySet());
    while (!queue.isEmpty()) {
      S from = queue.remove();
      for (S to : successors.apply(from)) {
        if (depths.putIfAbsent(to, depths.get(from) + 1) == null) {
          queue.add(to);
        }
      }
    }
    return depths;
  }

  public static <S> OptionalInt fewest(Map<S, Integer> depths, Predicate<S> goal) {
    return depths.keySet().stream().filter(goal).mapToInt(depths::get).min();
  }
}
