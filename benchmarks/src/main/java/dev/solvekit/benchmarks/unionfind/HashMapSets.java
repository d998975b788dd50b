package dev.solvekit.benchmarks.unionfind;

import java.util.HashMap;
import java.util.Map;

/** The textbook groups of names: a {@link HashMap} gives the indexes of an array. */
public final class HashMapSets {
  private final Map<String, Integer> ids = new HashMap<>();
  private final PlainSets sets = new PlainSets(16);

  /** Returns the size of the joined group. */
  public int union(String a, String b) {
    sets.ensure(ids.size() + 2);
    return sets.union(idOf(a), idOf(b));
  }

  /** Returns the index of a name, which may be new. */
  int add(String name) {
    sets.ensure(ids.size() + 1);
    return idOf(name);
  }

  int unionIds(int a, int b) {
    return sets.union(a, b);
  }

  private int idOf(String name) {
    int next = ids.size();
    Integer known = ids.putIfAbsent(name, next);
    return known == null ? next : known;
  }

  int nameCount() {
    return ids.size();
  }

  int groupCount() {
    return sets.groupsBelow(ids.size());
  }
}
