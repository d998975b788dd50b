package dev.solvekit.benchmarks.unionfind;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;

/** Groups of names on fastutil's map, with one look-up a name and no boxing. */
final class FastutilSets {
  private final Object2IntOpenHashMap<String> ids = new Object2IntOpenHashMap<>();
  private final PlainSets sets = new PlainSets(16);

  private FastutilSets() {
    ids.defaultReturnValue(-1);
  }

  static FastutilSets of(NamePairs pairs) {
    FastutilSets groups = new FastutilSets();
    for (int i = 0; i < pairs.count(); i++) {
      groups.sets.ensure(groups.ids.size() + 2);
      groups.sets.union(
          groups.idOf(pairs.first().get(i)), groups.idOf(pairs.second().get(i)));
    }
    return groups;
  }

  private int idOf(String name) {
    int next = ids.size();
    int known = ids.putIfAbsent(name, next);
    return known < 0 ? next : known;
  }

  int groupCount() {
    return sets.groupsBelow(ids.size());
  }
}
