package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A survey the slow way: a sweep over all positions for each distance. */
public final class PlainSurvey<S> {
  public final Set<S> positions;
  private final Map<S, List<S>> successors = new HashMap<>();

  /** Dead positions are left out. */
  private final Map<S, Integer> distances = new HashMap<>();

  public PlainSurvey(Collection<S> starts, Function<S, List<S>> moves, Predicate<S> goal) {
    positions =
        Plain.depths(starts, from -> successors.computeIfAbsent(from, moves)).keySet();
    List<S> layer = positions.stream().filter(goal).toList();
    for (int distance = 0; !layer.isEmpty(); distance++) {
      for (S position : layer) {
        distances.put(position, distance);
      }
      layer = positions.stream()
          .filter(from -> !distances.containsKey(from)
              && successors.get(from).stream().anyMatch(distances::containsKey))
          .toList();
    }
  }

  private long countShortest(S from) {
    int distance = distances.getOrDefault(from, -1);
    return distance <= 0
        ? distance + 1
        : successors.get(from).stream()
            .filter(to -> distances.getOrDefault(to, -1) == distance - 1)
            .mapToLong(this::countShortest)
            .sum();
  }

  /** Checks the figures of the whole survey, whose positions {@code read} translates. */
  public <T> void checkTotals(Survey<T, ?> survey, Function<T, S> read) {
    assertThat(survey.positions()).isEqualTo(positions.size());
    assertThat(survey.deadEnds()).isEqualTo(positions.size() - distances.size());
    assertThat(survey.positionsPerDepth())
        .containsExactlyElementsIn(distances.values().stream()
            .collect(Collectors.groupingBy(moves -> moves, TreeMap::new, Collectors.counting()))
            .values())
        .inOrder();
    assertThat(survey.hardest().map(read).map(distances::get))
        .isEqualTo(distances.values().stream().max(Integer::compare));
  }

  /** Checks every answer about one position. */
  public <T, M> void check(Survey<T, M> survey, T position, Function<T, S> read) {
    S plain = read.apply(position);
    assertThat(survey.contains(position)).isTrue();
    assertThat(survey.isDead(position)).isEqualTo(!distances.containsKey(plain));
    assertThat(survey.distance(position).orElse(-1)).isEqualTo(distances.getOrDefault(plain, -1));
    assertThat(survey.countShortest(position).longValueExact()).isEqualTo(countShortest(plain));
    Optional<Route<T, M>> solution = survey.solution(position);
    assertThat(solution.map(Route::length).orElse(null)).isEqualTo(distances.get(plain));
    assertThat(survey.hint(position))
        .isEqualTo(solution.flatMap(route -> route.moves().stream().findFirst()));
    List<S> way =
        solution.map(route -> route.states().stream().map(read).toList()).orElse(List.of());
    List<Integer> choices = new ArrayList<>();
    for (int step = 1; step < way.size(); step++) {
      S from = way.get(step - 1);
      assertThat(successors.get(from)).contains(way.get(step));
      assertThat(distances.get(way.get(step))).isEqualTo(distances.get(plain) - step);
      choices.add(
          (int) successors.get(from).stream().filter(to -> !to.equals(from)).count());
    }
    assertThat(survey.choices(position)).isEqualTo(choices);
  }
}
