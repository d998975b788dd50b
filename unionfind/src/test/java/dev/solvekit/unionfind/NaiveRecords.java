package dev.solvekit.unionfind;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The slow, obvious twin of {@link RecordLinker}. A name is its space, a colon and its text.
 *
 * @param rows the names of each row that scores enough, and none for each other row
 */
record NaiveRecords(List<Set<String>> rows, Set<String> ignored, int maxDegree) {
  static Set<String> namesOf(List<String> spaces, List<String> row) {
    return IntStream.range(0, row.size())
        .filter(column -> !row.get(column).isEmpty())
        .mapToObj(column -> spaces.get(column) + ":" + row.get(column))
        .collect(toSet());
  }

  int degreeOf(String name) {
    return rows.stream()
        .filter(row -> row.contains(name) && !ignored.contains(name))
        .flatMap(Set::stream)
        .filter(other -> !other.equals(name) && !ignored.contains(other))
        .collect(toSet())
        .size();
  }

  boolean joins(String name) {
    return !ignored.contains(name) && degreeOf(name) <= maxDegree;
  }

  /** Returns each name of the group of {@code start}, with the fewest rows that lead to it. */
  Map<String, Integer> distancesFrom(String start) {
    Map<String, Integer> distances = new HashMap<>(Map.of(start, 0));
    List<String> queue = new ArrayList<>(joins(start) ? List.of(start) : List.of());
    for (int head = 0; head < queue.size(); head++) {
      String name = queue.get(head);
      for (Set<String> row : rows) {
        for (String other : row) {
          if (row.contains(name) && !distances.containsKey(other) && joins(other)) {
            distances.put(other, distances.get(name) + 1);
            queue.add(other);
          }
        }
      }
    }
    return distances;
  }
}
