package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.solvekit.unionfind.RecordGroups.Hub;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
final class RecordLinkerModelTest {
  private static final List<List<String>> SHAPES =
      List.of(List.of("a"), List.of("a", "a"), List.of("a", "a", "a"), List.of("a", "b", "c", "b"));

  /** Random rows under random rules, linked by the library and by its twin. */
  private record Case(List<String> spaces, RecordGroups groups, NaiveRecords naive) {
    static Case of(Random random, boolean keepsRows) {
      List<String> spaces = SHAPES.get(random.nextInt(SHAPES.size()));
      String ignored = "" + random.nextInt(30);
      int maxDegree = random.nextBoolean() ? Integer.MAX_VALUE : random.nextInt(7);
      RecordRules rules = RecordRules.over(spaces.toArray(String[]::new))
          .minScore(0.2)
          .ignoring(spaces.get(spaces.size() - 1), List.of(ignored));
      rules = maxDegree < Integer.MAX_VALUE ? rules.maxDegree(maxDegree) : rules;
      RecordLinker linker = RecordLinker.create(keepsRows ? rules.keepingRows() : rules);
      List<Set<String>> rows = new ArrayList<>();
      for (int count = random.nextInt(25); count > 0; count--) {
        List<String> row = spaces.stream()
            .map(space -> random.nextInt(6) == 0 ? "" : "" + random.nextInt(20))
            .toList();
        double score = random.nextInt(10) / 10.0;
        linker.addScored(score, row.toArray(String[]::new));
        rows.add(score >= 0.2 ? NaiveRecords.namesOf(spaces, row) : Set.of());
      }
      Set<String> barred = Set.of(spaces.get(spaces.size() - 1) + ":" + ignored);
      return new Case(spaces, linker.finish(), new NaiveRecords(rows, barred, maxDegree));
    }
  }

  @Property(tries = 300)
  void groups_areThoseOfTheTwin(@ForAll Random random) {
    Case of = Case.of(random, random.nextBoolean());
    Map<String, Integer> sizes = new HashMap<>();
    for (String member : of.groups().names("a")) {
      List<String> group = of.naive().distancesFrom("a:" + member).keySet().stream()
          .filter(name -> name.startsWith("a:"))
          .map(name -> name.substring(2))
          .sorted()
          .toList();
      assertThat(of.groups().labelOf(member)).hasValue(group.get(0));
      assertThat(of.groups().sizeOf(member)).isEqualTo(group.size());
      sizes.put(group.get(0), group.size());
    }
    List<Integer> ranked = Stream.concat(sizes.values().stream(), Stream.of(0, 0))
        .sorted(Comparator.reverseOrder())
        .toList();
    assertThat(of.groups().groupCount()).isEqualTo(sizes.size());
    assertThat(of.groups().largestSize()).isEqualTo(ranked.get(0));
    assertThat(of.groups().secondLargestSize()).isEqualTo(ranked.get(1));
    Statistics.collect(of.groups().overMaxDegreeCount() > 0);
    Statistics.coverage(seen -> seen.check(true).count(count -> count > 10));
  }

  @Property(tries = 300)
  void hubs_areTheNamesOfTheHighestDegree(@ForAll Random random) {
    Case of = Case.of(random, true);
    List<Hub> all = of.spaces().stream()
        .distinct()
        .flatMap(space -> of.groups().names(space).stream()
            .filter(name -> !of.naive().ignored().contains(space + ":" + name))
            .map(name -> new Hub(space, name, of.naive().degreeOf(space + ":" + name))))
        .sorted(
            comparing(Hub::degree).reversed().thenComparing(Hub::space).thenComparing(Hub::name))
        .toList();
    int count = random.nextInt(12);
    assertThat(of.groups().hubs(count)).isEqualTo(all.stream().limit(count).toList());
    assertThat(of.groups().overMaxDegreeCount())
        .isEqualTo(
            all.stream().filter(hub -> hub.degree() > of.naive().maxDegree()).count());
  }

  @Property(tries = 300)
  void why_isMadeOfInputRowsLinksUpAndIsShortest(@ForAll Random random) {
    Case of = Case.of(random, true);
    List<String> members = of.groups().names("a");
    for (String from : members.subList(0, Math.min(3, members.size()))) {
      Map<String, Integer> distances = of.naive().distancesFrom("a:" + from);
      for (String to : members) {
        Optional<int[]> chain = of.groups().why(from, to);
        assertThat(chain.map(rows -> rows.length))
            .isEqualTo(Optional.ofNullable(distances.get("a:" + to)));
        chain.ifPresent(rows -> assertLinksUp(of, rows, "a:" + from, "a:" + to));
        Statistics.collect(chain.map(rows -> Math.min(rows.length, 3)).orElse(-1));
      }
    }
    Statistics.coverage(seen -> IntStream.rangeClosed(-1, 3)
        .forEach(length -> seen.check(length).count(count -> count > 10)));
  }

  private static void assertLinksUp(Case of, int[] rows, String from, String to) {
    Set<String> reached = Set.of(from);
    for (int row : rows) {
      Set<String> names = of.naive().rows().get(row);
      assertThat(NaiveRecords.namesOf(of.spaces(), of.groups().namesIn(row))).isEqualTo(names);
      assertThat(Sets.intersection(reached, names)).isNotEmpty();
      reached = names.stream().filter(of.naive()::joins).collect(toSet());
    }
    assertThat(reached).contains(to);
  }

  @Property(tries = 100)
  void overRandomDays_aGroupKeepsTheLabelOfTheLargestThatItCameFrom(@ForAll Random random) {
    RecordRules rules = RecordRules.over("name", "name").keepingLabels();
    RecordGroups before = RecordLinker.create(rules).finish();
    for (int day = 0; day < 5; day++) {
      RecordGroups yesterday = before;
      RecordLinker linker = RecordLinker.create(rules);
      for (int pair = 0; pair < 8; pair++) {
        linker.add("" + random.nextInt(60), "" + random.nextInt(60));
      }
      for (String name : yesterday.names("name")) {
        linker.addEarlier(name, yesterday.labelOf(name).orElseThrow(), yesterday.sizeOf(name));
      }
      RecordGroups today = linker.finish();
      Map<String, String> gone = new HashMap<>();
      for (String name : today.names("name")) {
        List<String> group = today.names("name").stream()
            .filter(other -> today.labelOf(other).equals(today.labelOf(name)))
            .toList();
        List<String> labels = group.stream()
            .flatMap(member -> yesterday.labelOf(member).stream())
            .distinct()
            .sorted(
                comparing((String label) -> -yesterday.sizeOf(label)).thenComparing(label -> label))
            .toList();
        assertThat(today.labelOf(name))
            .hasValue(labels.isEmpty() ? Collections.min(group) : labels.get(0));
        labels.stream().skip(1).forEach(label -> gone.put(label, labels.get(0)));
        Statistics.collect(Math.min(labels.size(), 2));
      }
      assertThat(today.goneLabels()).isEqualTo(gone);
      before = today;
    }
    Statistics.coverage(seen ->
        IntStream.range(0, 3).forEach(labels -> seen.check(labels).count(count -> count > 10)));
  }
}
