package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badState;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.math.BigIntegerMath;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.testing.Allocation;
import dev.solvekit.testing.OutsideData;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class NumberedSpaceTest {
  private static final Axis ROW = Axis.below(200).named("row");
  private static final Axis COLUMN = Axis.below(200).named("column");

  /** Steps down and right. */
  static final AxisSpace LATTICE = AxisSpace.over(ROW, COLUMN)
      .clipped()
      .moves((at, next) -> {
        next.add(at.get(ROW) + 1, at.get(COLUMN));
        next.add(at.get(ROW), at.get(COLUMN) + 1);
      })
      .from(0, 0);

  private record Road(int to, int length, int colour) {}

  @Test
  void cheapest_rainbowRoadRace_givesTheOfficialAnswers() {
    List<String> names = IntStream.rangeClosed(1, 23)
        .mapToObj(test -> test <= 2 ? "sample-" + test : String.format("secret-%02d", 2 * test - 3))
        .toList();
    for (String name : names) {
      String file = "contests/rainbow-road-race/" + name;
      List<List<String>> lines = OutsideData.lines(file + ".in").stream()
          .map(Splitter.on(CharMatcher.whitespace()).omitEmptyStrings()::splitToList)
          .filter(fields -> !fields.isEmpty())
          .toList();
      ListMultimap<Integer, Road> roads = ArrayListMultimap.create();
      for (List<String> road : lines.subList(1, lines.size())) {
        int[] numbers = road.stream().limit(3).mapToInt(Integer::parseInt).toArray();
        int colour = 1 << "ROYGBIV".indexOf(road.get(3));
        roads.put(numbers[0], new Road(numbers[1], numbers[2], colour));
        roads.put(numbers[1], new Road(numbers[0], numbers[2], colour));
      }
      Axis place = Axis.between(1, Integer.parseInt(lines.get(0).get(0)));
      Axis colours = Axis.subsetsOf(7);
      long length = AxisSpace.over(place, colours)
          .moves((at, next) -> roads
              .get(at.get(place))
              .forEach(road -> next.addAtCost(road.length, road.to, at.get(colours) | road.colour)))
          .from(1, 0)
          .toState(1, colours.max())
          .cheapest()
          .orElseThrow()
          .cost();
      assertThat(length)
          .isEqualTo(Long.parseLong(OutsideData.lines(file + ".out").get(0).strip()));
    }
  }

  @Test
  void counts_pastALong_areExact() {
    BigInteger routes = BigIntegerMath.binomial(398, 199);
    RouteSearch<AxisState, Integer> search = LATTICE.toState(199, 199);
    long modulus = Long.MAX_VALUE - 24;
    long remainder = routes.mod(BigInteger.valueOf(modulus)).longValueExact();
    assertThat(search.countShortest().orElseThrow()).isEqualTo(routes);
    assertThat(search.countShortestModulo(modulus).orElseThrow()).isEqualTo(remainder);
    assertThat(search.countShortestModulo(1).orElseThrow()).isEqualTo(0);
    assertThat(search.allCheapest().orElseThrow().count()).isEqualTo(routes);
    assertThat(search.allShortest().orElseThrow().countModulo(modulus)).isEqualTo(remainder);
  }

  @Test
  void search_thatStartsAgainOnFlatArrays_countsEachNodeOnce() {
    assertThat(LATTICE.reachable().maxMoves(500).fewestMoves().work().nodes()).isEqualTo(40_000);
  }

  @Test
  void shortest_fewOfManyStates_takesMemoryForTheFew() {
    RouteSearch<Integer, Integer> search =
        IntSpace.below(1 << 30, (n, next) -> next.add(n + 1000)).from(0).toState(50_000);
    assertThat(search.shortest().orElseThrow().length()).isEqualTo(50);
    assertThat(Allocation.of(search::shortest)).isLessThan(32 << 10);
  }

  @Test
  void kCheapest_endlessSpace_stopsWhenItIsSure() {
    List<Route<Long, Integer>> routes = PackedSpace.of((n, next) -> {
          next.add(n + 1, 0, 1);
          next.add(n + 2, 1, 3);
          next.add(n - 1, 2, 5);
        })
        .from(0)
        .toState(3)
        .kCheapest(4)
        .orElseThrow();
    assertThat(routes.stream().map(Route::cost).toList())
        .containsExactly(3L, 4L, 4L, 10L)
        .inOrder();
  }

  @Test
  void cheapest_movesThatDependOnTheTime_waitForTheNextDeparture() {
    IntSpace line = IntSpace.below(
        4,
        (stop, next) ->
            next.addAtCost(Math.floorMod(-next.costSoFar(), 10) + 3, Math.min(3, stop + 1)));
    assertThat(line.from(0).toState(3).cheapest().orElseThrow().cost()).isEqualTo(23);
    badState(line.from(0).toState(3)::shortest, "this question does not know the cost so far");
  }

  @Test
  void labels_countTheMovesThatWereClipped() {
    assertThat(LATTICE.from(199, 197).toState(199, 199).shortest().orElseThrow().moves())
        .containsExactly(1, 1);
  }

  @Test
  void addChanging_changesOneOfManyAxes() {
    Axis[] wheels = IntStream.range(0, 6)
        .mapToObj(wheel -> Axis.between(-wheel, 1).named("wheel"))
        .toArray(Axis[]::new);
    AxisSpace lock = AxisSpace.over(wheels)
        .moves((at, next) -> List.of(wheels).forEach(one -> next.addChanging(one, at.get(one) - 1)))
        .from(1, 1, 1, 1, 1, 1);

    Distances<AxisState> turns = lock.clipped().reachable().fewestMoves().orElseThrow();
    assertThat(turns.reachedCount()).isEqualTo(2 * 3 * 4 * 5 * 6 * 7);
    assertThat(turns.distanceOr(lock.state(0, 1, -2, 0, -4, -1), -1)).isEqualTo(12);
    assertThat(lock.clipped()
            .from(0, 1, 1, 1, 1, 1)
            .toState(0, 1, 1, 1, 0, 1)
            .shortest()
            .orElseThrow()
            .moves())
        .containsExactly(4);
    badArgument(
        lock.reachable()::count,
        "a move to -1 leaves wheel 0..1; if that is meant, clipped() passes over such moves");
  }

  @Test
  void fourAxes_areReadAsTheyWereWritten() {
    Axis[] axes = {Axis.between(-1, 1), Axis.below(4), Axis.between(5, 9), Axis.between(-7, -2)};
    AxisSpace space = AxisSpace.over(axes)
        .clipped()
        .moves((at, next) -> next.add(
            at.get(axes[0]) + 1, at.get(axes[1]) + 1, at.get(axes[2]) + 2, at.get(axes[3]) + 2))
        .from(-1, 1, 5, -7);
    List<AxisState> last = space.reachable().fewestMoves().orElseThrow().farthest();
    assertThat(last).containsExactly(space.state(1, 3, 9, -3));
    assertThat(last.get(0).toString()).isEqualTo("(1, 3, 9, -3)");
  }

  @Test
  void noStarts_reachNothing() {
    IntSpace space = IntSpace.below(3, (n, next) -> next.add(0)).from();
    assertThat(space.toState(0).cheapest()).isEqualTo(Outcome.impossible());
    assertThat(space.reachable().leastCosts().orElseThrow().maxDistance()).isEmpty();
    assertThat(space.reachable().fewestMoves().orElseThrow().farthest()).isEmpty();
    assertThat(space.reachable().afterExactly(5).orElseThrow()).isEmpty();
  }

  @Test
  void tablesBeyondTheBudget_stopTheSearchBeforeTheyAreMade() {
    Reachable<Integer> all = IntSpace.below(1 << 30, (n, next) -> {}).from(0).reachable();
    Outcome<?> outcome = all.leastCosts(Budget.unlimited().withMaxMemory(1 << 20));
    assertThat(outcome).isEqualTo(Outcome.stopped(StopReason.MEMORY));
    assertThat(outcome.work().peakBytes()).isLessThan(1 << 10);
  }

  @Test
  void badUse_isNamed() {
    Axis wide = Axis.below(40_000).named("wide");
    String axes = "[row 0..199, column 0..199]";
    badArgument(
        () -> AxisSpace.over(wide, Axis.below(40_000)),
        "the axes [wide 0..39999, axis 0..39999] have 1600000000 states, past the limit of"
            + " 1073741824; a PackedSpace holds only those it meets");
    AxisSpace strict = AxisSpace.over(ROW, COLUMN).from(0, 0);
    badState(strict::reachable, "a search needs moves: call moves()");
    badState(IntSpace.below(1, (n, next) -> {})::reachable, "a search needs a start: call from()");
    badArgument(
        strict.moves((at, next) -> next.add(0, -1)).reachable()::count,
        "a move to [0, -1] leaves " + axes
            + "; if that is meant, clipped() passes over such moves");
    badArgument(
        LATTICE.moves((at, next) -> next.add(1)).reachable()::count,
        "a move to [1] needs one value for each of the axes " + axes
            + "; addAtCost() takes a cost before them");
    badArgument(
        strict.moves((at, next) -> next.addAtCost(-2, 0, 0)).reachable()::count,
        "negative cost: -2");
    badArgument(
        strict.moves((at, next) -> next.add(at.get(wide), 0)).reachable()::count,
        "wide 0..39999 is not one of the axes " + axes);
    badArgument(() -> strict.from(0, 200), "200 is outside column 0..199");
    RouteSearch<AxisState, Integer> search = LATTICE.toState(1, 1);
    badArgument(() -> search.kCheapest(0), "k must be at least 1, not 0");
    badArgument(() -> search.countShortestModulo(0), "a modulus must be positive, not 0");
    badArgument(() -> LATTICE.reachable().afterExactly(-1), "negative number of moves: -1");
    badState(
        () -> search.maxMoves(3).kCheapest(1),
        "the k cheapest routes take maxCost(), but not maxMoves()");
    badState(
        LATTICE.reachable().maxCost(1)::count,
        "only fewestMoves() and leastCosts() take maxCost()");
  }
}
