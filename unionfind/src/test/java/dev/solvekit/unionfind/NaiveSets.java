package dev.solvekit.unionfind;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The slow, obvious twin: each element has a colour, and a union repaints a whole group. */
public final class NaiveSets<T> {
  private final Map<T, Integer> colours = new LinkedHashMap<>();

  static NaiveSets<Integer> below(int count) {
    NaiveSets<Integer> sets = new NaiveSets<>();
    for (int element = 0; element < count; element++) {
      sets.add(element);
    }
    return sets;
  }

  NaiveSets<T> copy() {
    NaiveSets<T> copy = new NaiveSets<>();
    copy.colours.putAll(colours);
    return copy;
  }

  boolean add(T element) {
    return colours.putIfAbsent(element, colours.size()) == null;
  }

  public boolean union(T first, T second) {
    add(first);
    add(second);
    int kept = colours.get(first);
    int dropped = colours.get(second);
    colours.replaceAll((element, colour) -> colour == dropped ? kept : colour);
    return kept != dropped;
  }

  List<T> elements() {
    return List.copyOf(colours.keySet());
  }

  public List<T> membersOf(T element) {
    Integer colour = colours.get(element);
    return colours.keySet().stream()
        .filter(other -> colours.get(other).equals(colour))
        .toList();
  }

  boolean connected(T first, T second) {
    return membersOf(first).contains(second);
  }

  Optional<T> labelOf(T element, Comparator<T> order) {
    return membersOf(element).stream().min(order);
  }

  public List<List<T>> groups() {
    return colours.keySet().stream().map(this::membersOf).distinct().toList();
  }
}
