package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.graph.EndpointPair;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

/** Every question, on every kind of space, against lists of routes that are made the slow way. */
final class QuestionsPropertiesTest {
  /** A route as its start and its edges. */
  private record Walk(int start, List<RandomGraph.Edge> edges) {
    List<Integer> states() {
      List<Integer> states = new ArrayList<>(List.of(start));
      edges.forEach(edge -> states.add(edge.to()));
      return states;
    }

    int end() {
      return edges.isEmpty() ? start : edges.get(edges.size() - 1).to();
    }

    long cost() {
      return edges.stream().mapToLong(RandomGraph.Edge::cost).sum();
    }

    long dearest() {
      return edges.stream().mapToLong(RandomGraph.Edge::cost).max().orElse(0);
    }

    Walk plus(RandomGraph.Edge edge) {
      List<RandomGraph.Edge> longer = new ArrayList<>(edges);
      longer.add(edge);
      return new Walk(start, longer);
    }
  }

  /** The graph as one kind of space, whose moves are labelled with their places. */
  private record Kind<S>(
      RandomGraph graph,
      RouteSearch<S, Integer> search,
      Reachable<S> reachable,
      IntFunction<S> state,
      ToIntFunction<S> number) {
    /** Checks that a route is one. */
    Walk walk(Route<S, ?> route) {
      Walk walk = new Walk(number.applyAsInt(route.states().get(0)), List.of());
      assertThat(walk.start()).isIn(graph.starts);
      for (Object place : route.moves()) {
        walk = walk.plus(graph.from(walk.end()).get((Integer) place));
      }
      assertThat(numbers(route.states())).isEqualTo(walk.states());
      assertThat(route.cost()).isEqualTo(walk.cost());
      return walk;
    }

    List<Integer> numbers(Collection<S> states) {
      return states.stream().map(number::applyAsInt).toList();
    }
  }

  private static List<Kind<?>> kinds(RandomGraph graph) {
    PackedSpace packed = PackedSpace.of((state, next) -> {
          List<RandomGraph.Edge> edges = graph.from(state);
          for (int place = 0; place < edges.size(); place++) {
            next.add(edges.get(place).to(), place, edges.get(place).cost());
          }
        })
        .from(graph.starts.stream().mapToLong(start -> start).toArray());
    RouteSearch<Long, Integer> guided =
        packed.to(state -> state == graph.goal, state -> graph.estimates[(int) state]);
    return List.of(
        new Kind<>(
            graph, packed.toState(graph.goal), packed.reachable(), n -> (long) n, Long::intValue),
        new Kind<>(graph, guided, packed.reachable(), n -> (long) n, Long::intValue),
        ints(graph, graph.size),
        // So large that its searches stay sparse.
        ints(graph, 1 << 15),
        spreadOut(graph),
        axes(graph));
  }

  private static Kind<Integer> ints(RandomGraph graph, int size) {
    IntSpace space = IntSpace.between(
            -3,
            size - 4,
            (n, next) ->
                graph.from(n + 3).forEach(edge -> next.addAtCost(edge.cost(), edge.to() - 3)))
        .from(graph.starts.stream().mapToInt(start -> start - 3).toArray());
    return new Kind<>(
        graph, space.toState(graph.goal - 3), space.reachable(), n -> n - 3, n -> n + 3);
  }

  /** Five axes, which take the calls that have no fixed number of values. */
  private static Kind<AxisState> spreadOut(RandomGraph graph) {
    List<Axis> bits = IntStream.range(0, 5).mapToObj(bit -> Axis.between(1, 2)).toList();
    IntFunction<int[]> values =
        n -> IntStream.range(0, 5).map(bit -> 1 + (n >> bit & 1)).toArray();
    ToIntFunction<ToIntFunction<Axis>> number = at -> IntStream.range(0, 5)
        .map(bit -> (at.applyAsInt(bits.get(bit)) - 1) << bit)
        .sum();
    AxisSpace space = AxisSpace.over(bits.toArray(new Axis[0]))
        .moves((at, next) -> graph
            .from(number.applyAsInt(at::get))
            .forEach(edge -> next.addAtCost(edge.cost(), values.apply(edge.to()))));
    AxisSpace whole = space.fromAll(graph.starts.stream().map(values::apply).toList());
    return new Kind<>(
        graph,
        whole.toState(values.apply(graph.goal)),
        whole.reachable(),
        n -> whole.state(values.apply(n)),
        state -> number.applyAsInt(state::get));
  }

  /** Each state also has a move off the axes, and one that {@code where} forbids. */
  private static Kind<AxisState> axes(RandomGraph graph) {
    Axis high = Axis.below(4);
    Axis low = Axis.between(-2, 1);
    Axis trap = Axis.below(2);
    AxisSpace space = AxisSpace.over(high, low, trap)
        .clipped()
        .where(at -> at.get(trap) == 0)
        .moves((at, next) -> {
          for (RandomGraph.Edge edge : graph.from(4L * at.get(high) + at.get(low) + 2)) {
            next.addAtCost(edge.cost(), edge.to() / 4, edge.to() % 4 - 2, 0);
          }
          next.add(0, 2, 0);
          next.add(graph.goal / 4, graph.goal % 4 - 2, 1);
        });
    AxisSpace whole = space
        .from(0, 0, 1)
        .fromAll(graph.starts.stream()
            .flatMap(start -> Stream.of(start, start))
            .map(start -> new int[] {start / 4, start % 4 - 2, 0})
            .toList());
    return new Kind<>(
        graph,
        whole.to(at -> 4 * at.get(high) + at.get(low) + 2 == graph.goal),
        whole.reachable(),
        n -> whole.state(n / 4, n % 4 - 2, 0),
        state -> 4 * state.get(high) + state.get(low) + 2);
  }

  /** Lists the walks from the starts that pass no state twice, and go on from no {@code goal}. */
  private static List<Walk> loopless(RandomGraph graph, int goal) {
    List<Walk> walks = new ArrayList<>();
    graph.starts.forEach(start -> walks.add(new Walk(start, List.of())));
    for (int i = 0; i < walks.size(); i++) {
      Walk walk = walks.get(i);
      graph.from(walk.end()).stream()
          .filter(edge -> walk.end() != goal && !walk.states().contains(edge.to()))
          .forEach(edge -> walks.add(walk.plus(edge)));
    }
    return walks;
  }

  private static List<Walk> routes(RandomGraph graph) {
    return loopless(graph, graph.goal).stream()
        .filter(walk -> walk.end() == graph.goal)
        .toList();
  }

  private static List<Walk> best(List<Walk> walks, ToLongFunction<Walk> measure) {
    long least = walks.stream().mapToLong(measure).min().orElse(0);
    return walks.stream().filter(walk -> measure.applyAsLong(walk) == least).toList();
  }

  @Property(tries = 300)
  void oneRoute_isTheBestOfAll(@ForAll long seed, @ForAll @IntRange(max = 4) int maxMoves) {
    RandomGraph graph = new RandomGraph(seed);
    List<Walk> routes = routes(graph);
    List<Walk> few =
        routes.stream().filter(walk -> walk.edges.size() <= maxMoves).toList();
    Statistics.collect(routes.isEmpty() ? "impossible" : few.isEmpty() ? "stopped" : "solved");
    Statistics.coverage(cases -> List.of("impossible", "stopped", "solved")
        .forEach(ending -> cases.check(ending).count(count -> count > 0)));
    kinds(graph).forEach(kind -> checkOneRoute(kind, routes, few, maxMoves));
  }

  private static <S> void checkOneRoute(Kind<S> kind, List<Walk> routes, List<Walk> few, int cap) {
    RouteSearch<S, Integer> search = kind.search;
    if (routes.isEmpty()) {
      assertThat(Set.copyOf(List.of(
              search.shortest(),
              search.cheapest(),
              search.any(),
              search.leastBottleneck(),
              search.allCheapest(),
              search.allShortest(),
              search.countShortestModulo(7),
              search.kCheapest(2),
              search.kCheapestWalks(2))))
          .containsExactly(Outcome.impossible());
      return;
    }
    List<Walk> shortest = best(routes, walk -> walk.edges.size());
    assertThat(kind.walk(search.shortest().orElseThrow())).isIn(shortest);
    assertThat(kind.walk(search.cheapest().orElseThrow())).isIn(best(routes, Walk::cost));
    assertThat(kind.walk(search.any().orElseThrow())).isIn(routes);
    assertThat(search.countShortestModulo(3).orElseThrow()).isEqualTo(shortest.size() % 3);
    Bottleneck<S, Integer> pass = search.leastBottleneck().orElseThrow();
    assertThat(kind.walk(pass.route())).isIn(best(routes, Walk::dearest));
    assertThat(pass.cost()).isEqualTo(kind.walk(pass.route()).dearest());

    long thrift = best(routes, Walk::cost).get(0).cost();
    List<Walk> thrifty = best(best(routes, Walk::cost), walk -> walk.edges.size());
    assertThat(kind.walk(search.maxCost(thrift).shortest().orElseThrow())).isIn(thrifty);
    assertThat(search.maxCost(thrift).countShortest().orElseThrow().intValueExact())
        .isEqualTo(thrifty.size());
    if (few.isEmpty()) {
      assertThat(search.maxMoves(cap).leastBottleneck()).isInstanceOf(Outcome.Stopped.class);
      assertThat(search.maxMoves(cap).allShortest()).isEqualTo(Expect.capped(cap + 1L));
    } else {
      assertThat(kind.walk(search.maxMoves(cap).cheapest().orElseThrow()).cost())
          .isEqualTo(best(few, Walk::cost).get(0).cost());
      assertThat(search.maxMoves(cap).leastBottleneck().orElseThrow().cost())
          .isEqualTo(best(few, Walk::dearest).get(0).dearest());
    }
  }

  @Property(tries = 500)
  void allBestRoutes_areThoseListed(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed);
    List<Walk> routes = routes(graph);
    if (routes.isEmpty()) {
      return;
    }
    List<Walk> cheapest = best(routes, Walk::cost);
    boolean isEndless = cheapest.stream()
        .flatMap(walk -> walk.states().stream())
        .anyMatch(state -> isOnAFreeCycle(graph, state));
    Statistics.collect(isEndless ? "endless" : cheapest.size() > 1 ? "ties" : "one");
    Statistics.coverage(cases -> List.of("endless", "ties", "one")
        .forEach(kind -> cases.check(kind).count(count -> count > 0)));
    for (Kind<?> kind : kinds(graph)) {
      checkAll(kind, /* byCost= */ false, best(routes, walk -> walk.edges.size()));
      if (isEndless) {
        assertThrows(IllegalStateException.class, kind.search.allCheapest().orElseThrow()::count);
      } else {
        checkAll(kind, /* byCost= */ true, cheapest);
      }
    }
  }

  private static boolean isOnAFreeCycle(RandomGraph graph, int state) {
    Function<Integer, List<Integer>> free = from -> graph.from(from).stream()
        .filter(edge -> edge.cost() == 0 && from != graph.goal)
        .map(RandomGraph.Edge::to)
        .toList();
    return Plain.depths(free.apply(state), free).containsKey(state);
  }

  private static <S> void checkAll(Kind<S> kind, boolean byCost, List<Walk> expected) {
    RouteGraph<S, Integer> all =
        (byCost ? kind.search.allCheapest() : kind.search.allShortest()).orElseThrow();
    Walk one = expected.get(0);
    assertThat(all.distance()).isEqualTo(byCost ? one.cost() : one.edges.size());
    assertThat(all.count()).isEqualTo(BigInteger.valueOf(expected.size()));
    assertThat(all.countModulo(2)).isEqualTo(expected.size() % 2);
    List<Walk> visited = new ArrayList<>();
    assertThat(all.forEachRoute(route -> visited.add(kind.walk(route))))
        .isEqualTo(Count.exactly(expected.size()));
    assertThat(visited).containsExactlyElementsIn(expected);
    assertThat(kind.numbers(all.states()))
        .containsExactlyElementsIn(
            expected.stream().flatMap(walk -> walk.states().stream()).collect(Collectors.toSet()));
    assertThat(all.toGraph().edges())
        .containsExactlyElementsIn(expected.stream()
            .flatMap(walk -> walk.edges.stream())
            .map(edge ->
                EndpointPair.ordered(kind.state.apply(edge.from()), kind.state.apply(edge.to())))
            .collect(Collectors.toSet()));
  }

  @Property(tries = 400)
  void kCheapest_areTheFirstByCost(@ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int k) {
    RandomGraph graph = new RandomGraph(seed);
    List<Long> loopless =
        routes(graph).stream().map(Walk::cost).sorted().limit(k).toList();
    if (loopless.isEmpty()) {
      return;
    }
    List<Long> walks = cheapestWalkCosts(graph, k);
    Statistics.collect(walks.equals(loopless));
    Statistics.coverage(cases -> cases.check(false).count(count -> count > 10));
    kinds(graph).forEach(kind -> checkRanked(kind, k, loopless, walks));
  }

  /** No state is among the first k routes in more than its own k cheapest ways. */
  private static List<Long> cheapestWalkCosts(RandomGraph graph, int k) {
    PriorityQueue<Walk> open = new PriorityQueue<>(Comparator.comparingLong(Walk::cost));
    graph.starts.forEach(start -> open.add(new Walk(start, List.of())));
    int[] visits = new int[graph.size];
    List<Long> costs = new ArrayList<>();
    while (!open.isEmpty()) {
      Walk walk = open.remove();
      if (++visits[walk.end()] <= k && walk.end() == graph.goal) {
        costs.add(walk.cost());
      } else if (visits[walk.end()] <= k) {
        graph.from(walk.end()).forEach(edge -> open.add(walk.plus(edge)));
      }
    }
    return costs;
  }

  private static <S> void checkRanked(Kind<S> kind, int k, List<Long> loopless, List<Long> walks) {
    List<Walk> simple =
        kind.search.kCheapest(k).orElseThrow().stream().map(kind::walk).toList();
    assertThat(simple.stream().map(Walk::cost).toList()).isEqualTo(loopless);
    assertThat(simple).containsNoDuplicates();
    assertThat(routes(kind.graph)).containsAtLeastElementsIn(simple);

    List<Walk> any =
        kind.search.kCheapestWalks(k).orElseThrow().stream().map(kind::walk).toList();
    assertThat(any.stream().map(Walk::cost).toList()).isEqualTo(walks);
    assertThat(any).containsNoDuplicates();
    any.forEach(
        walk -> assertThat(walk.states().indexOf(kind.graph.goal)).isEqualTo(walk.edges.size()));

    long cap = loopless.get(loopless.size() / 2);
    assertThat(kind.search.maxCost(cap).kCheapest(k).orElseThrow())
        .hasSize((int) loopless.stream().filter(cost -> cost <= cap).count());
  }

  @Property(tries = 300)
  void distances_areThoseOfTheBestWalks(@ForAll long seed, @ForAll @IntRange(max = 14) int cap) {
    RandomGraph graph = new RandomGraph(seed);
    List<Walk> few =
        loopless(graph, -1).stream().filter(walk -> walk.edges.size() <= cap).toList();
    for (Kind<?> kind : kinds(graph)) {
      checkDistances(kind, Reachable::leastCosts, loopless(graph, -1), Walk::cost);
      checkDistances(kind, all -> all.maxMoves(cap).leastCosts(), few, Walk::cost);
      checkDistances(kind, all -> all.maxMoves(cap).fewestMoves(), few, walk -> walk.edges.size());
      int reached = Plain.depths(graph.starts, graph::successors).size();
      Distances<?> capped = kind.reachable.maxMoves(cap).fewestMoves().orElseThrow();
      assertThat(capped.isComplete()).isEqualTo(capped.reachedCount() == reached);
      assertThat(kind.reachable.count()).isEqualTo(Count.exactly(reached));
      assertThat(kind.reachable.forEachState(state -> true)).isEqualTo(Count.exactly(reached));
    }
  }

  private static <S> void checkDistances(
      Kind<S> kind,
      Function<Reachable<S>, Outcome<Distances<S>>> question,
      List<Walk> walks,
      ToLongFunction<Walk> measure) {
    Map<Integer, Long> expected = new TreeMap<>();
    walks.forEach(walk -> expected.merge(walk.end(), measure.applyAsLong(walk), Math::min));
    Distances<S> distances = question.apply(kind.reachable).orElseThrow();
    for (int n = 0; n < kind.graph.size; n++) {
      S state = kind.state.apply(n);
      Long distance = expected.get(n);
      assertThat(distances.distanceOr(state, -7)).isEqualTo(distance == null ? -7 : distance);
      assertThat(distances
              .routeTo(state)
              .map(route -> measure.applyAsLong(kind.walk(route)))
              .orElse(null))
          .isEqualTo(distance);
    }
    long max = Collections.max(expected.values());
    assertThat(distances.maxDistance()).isEqualTo(OptionalLong.of(max));
    assertThat(distances.reachedCount()).isEqualTo(expected.size());
    assertThat(kind.numbers(distances.farthest()))
        .containsExactlyElementsIn(
            expected.keySet().stream().filter(n -> expected.get(n) == max).toList());
    assertThat(kind.numbers(distances.within(max / 2)))
        .containsExactlyElementsIn(
            expected.keySet().stream().filter(n -> expected.get(n) <= max / 2).toList());
  }

  /** Every period of a graph of up to 14 states divides 360,360, and begins within 200 moves. */
  @Property(tries = 300)
  void afterExactly_isTheSetMadeMoveByMove(
      @ForAll long seed, @ForAll @IntRange(max = 260) int moves) {
    RandomGraph graph = new RandomGraph(seed);
    Set<Integer> ends = new HashSet<>(graph.starts);
    for (int move = 0; move < moves; move++) {
      ends = ends.stream().flatMap(n -> graph.successors(n).stream()).collect(Collectors.toSet());
    }
    for (Kind<?> kind : kinds(graph)) {
      assertThat(endsAfter(kind, moves)).containsExactlyElementsIn(ends);
      if (moves >= 200) {
        assertThat(endsAfter(kind, moves + 360_360_000_000_000L)).containsExactlyElementsIn(ends);
      }
    }
  }

  private static <S> List<Integer> endsAfter(Kind<S> kind, long moves) {
    return kind.numbers(kind.reachable.afterExactly(moves).orElseThrow());
  }
}
