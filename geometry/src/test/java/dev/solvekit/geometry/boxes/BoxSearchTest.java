package dev.solvekit.geometry.boxes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.geometry.boxes.BoxSearch.Minimum;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class BoxSearchTest {
  private static final int SIDE = 9;
  private static final BoxSearch CUBE =
      BoxSearch.over(0, SIDE - 1).and(0, SIDE - 1).and(0, SIDE - 1);

  /** Random scores with many ties, where only the points with {@code x + y <= z + limit} count. */
  private static final class Landscape implements BoxSearch.Objective {
    private final Random random;
    private final int[] scores;
    private final int limit;

    Landscape(long seed) {
      random = new Random(seed);
      scores = random.ints(SIDE * SIDE * SIDE, -5, random.nextInt(300)).toArray();
      limit = random.nextInt(-SIDE - 1, SIDE);
    }

    long scoreAt(int x, int y, int z) {
      return scores[(x * SIDE + y) * SIDE + z];
    }

    /** Is true, but as loose and erratic as the contract allows. */
    @Override
    public long bound(Box box) {
      boolean isPoint =
          box.low(0) == box.high(0) && box.low(1) == box.high(1) && box.low(2) == box.high(2);
      if (!box.narrow(0, 0, box.high(2) + limit - box.low(1))) {
        return Long.MIN_VALUE;
      }
      if (random.nextBoolean()) {
        box.splitOn(random.nextInt(3));
      }
      return isPoint
          ? scoreAt(box.low(0), box.low(1), box.low(2))
          : leastIn(box) - random.nextInt(4);
    }

    private long leastIn(Box box) {
      long least = Long.MAX_VALUE;
      for (int x = box.low(0); x <= box.high(0); x++) {
        for (int y = box.low(1); y <= box.high(1); y++) {
          for (int z = box.low(2); z <= box.high(2); z++) {
            least = Math.min(least, scoreAt(x, y, z));
          }
        }
      }
      return least;
    }

    Outcome<Minimum> exhaustive() {
      Minimum best = null;
      for (int i = 0; i < scores.length; i++) {
        int[] point = {i / SIDE / SIDE, i / SIDE % SIDE, i % SIDE};
        if (point[0] + point[1] <= point[2] + limit && (best == null || scores[i] < best.score())) {
          best = new Minimum(point, scores[i]);
        }
      }
      return best == null ? Outcome.impossible() : Outcome.solved(best);
    }
  }

  @Property
  void minimize_matchesExhaustiveSearch(@ForAll long seed) {
    Landscape landscape = new Landscape(seed);
    assertThat(CUBE.minimize(landscape)).isEqualTo(landscape.exhaustive());
  }

  @Property
  void guess_neverChangesTheAnswer(@ForAll long seed) {
    Landscape landscape = new Landscape(seed);
    assertThat(CUBE.guess(new Random(seed).ints(3, 0, SIDE).toArray()).minimize(landscape))
        .isEqualTo(landscape.exhaustive());
  }

  @Test
  void guess_isTheFirstBestAndCutoff() {
    List<Long> cutoffs = new ArrayList<>();
    BoxSearch.Objective sum = box -> {
      cutoffs.add(box.cutoff());
      return (long) box.low(0) + box.low(1) + box.low(2);
    };
    assertThat(CUBE.guess(1, 2, 4).minimize(sum, Budget.unlimited().withMaxNodes(2)))
        .isEqualTo(Outcome.stopped(StopReason.NODES)
            .withBest(new Minimum(new int[] {1, 2, 4}, 7))
            .withLowerBound(0));
    assertThat(cutoffs).containsExactly(Long.MAX_VALUE, 7L).inOrder();
  }

  @Test
  void guess_outsideTheBox_isRefused() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> CUBE.guess(1, 2)))
        .hasMessageThat()
        .isEqualTo("the guess has 2 axes, not 3");
    assertThat(assertThrows(IllegalArgumentException.class, () -> CUBE.guess(0, 8, 9)))
        .hasMessageThat()
        .isEqualTo("the guess of 9 is outside the range of axis 2");
    assertThat(
            assertThrows(IllegalStateException.class, () -> CUBE.guess(0, 0, 0).and(0, 1)))
        .hasMessageThat()
        .isEqualTo("add the axes before the guess");
  }

  @Property
  void minimize_stopped_boundsTheAnswer(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 60) int nodes) {
    Landscape landscape = new Landscape(seed);
    Outcome<Minimum> outcome = CUBE.minimize(landscape, Budget.unlimited().withMaxNodes(nodes));
    if (outcome instanceof Outcome.Stopped<Minimum> stopped) {
      long least = landscape.exhaustive().solution().map(Minimum::score).orElse(Long.MAX_VALUE);
      assertThat(stopped.lowerBound().orElseThrow()).isAtMost(least);
      stopped
          .best()
          .ifPresent(best -> assertThat(best.score())
              .isEqualTo(landscape.scoreAt(
                  best.point().get(0), best.point().get(1), best.point().get(2))));
    } else {
      assertThat(outcome).isEqualTo(landscape.exhaustive());
    }
  }

  @Test
  void minimize_stoppedEarly_hasDivedForAPointAndRaisedTheBound() {
    BoxSearch.Objective bySize = box -> -((long) box.high(0) - box.low(0));
    Outcome<Minimum> outcome =
        BoxSearch.over(0, (1 << 20) - 1).minimize(bySize, Budget.unlimited().withMaxNodes(600));
    Outcome.Stopped<Minimum> stopped = (Outcome.Stopped<Minimum>) outcome;
    assertThat(stopped.best().orElseThrow().score()).isEqualTo(0);
    assertThat(stopped.lowerBound()).hasValue(-4095);
  }

  @Test
  void minimize_stoppedAtOnce_claimsNothing() {
    assertThat(CUBE.minimize(box -> 0, Budget.unlimited().withMaxNodes(0)))
        .isEqualTo(Outcome.stopped(StopReason.NODES));
  }

  @Test
  void minimize_overEveryInt_takesTwoNodesABit() {
    for (int target : new int[] {Integer.MIN_VALUE, -1, 0, Integer.MAX_VALUE}) {
      Outcome<Minimum> outcome = BoxSearch.over(Integer.MIN_VALUE, Integer.MAX_VALUE)
          .minimize(box ->
              Math.max(0, Math.max((long) box.low(0) - target, (long) target - box.high(0))));
      assertThat(outcome.orElseThrow().point()).containsExactly(target);
      assertThat(outcome.work().nodes()).isEqualTo(65);
    }
  }

  @Test
  void minimize_halvesTheWidestAxisUnlessAsked() {
    assertThat(secondBox(-1)).isEqualTo("[3, 4, 8]");
    assertThat(secondBox(2)).isEqualTo("[3, 8, 4]");
  }

  private static String secondBox(int axis) {
    List<String> seen = new ArrayList<>();
    BoxSearch.over(0, 3).and(1, 8).and(1, 8).minimize(box -> {
      seen.add(List.of(box.high(0), box.high(1), box.high(2)).toString());
      if (axis >= 0) {
        box.splitOn(axis);
      }
      return 0;
    });
    return seen.get(1);
  }

  @Test
  void minimize_emptyAxis_isImpossibleWithoutAsking() {
    assertThat(BoxSearch.over(0, 3).and(1, 0).minimize(box -> {
          throw new AssertionError();
        }))
        .isEqualTo(Outcome.impossible());
  }

  @Test
  void minimize_extremeScores_areOrdinary() {
    for (long score : new long[] {Long.MIN_VALUE, Long.MAX_VALUE}) {
      assertThat(CUBE.minimize(box -> score).orElseThrow())
          .isEqualTo(new Minimum(new int[3], score));
    }
  }

  @Test
  void splitOn_unknownAxis_isRefused() {
    for (int axis : new int[] {-1, 3}) {
      assertThat(assertThrows(
              IllegalArgumentException.class,
              () -> CUBE.minimize(box -> {
                box.splitOn(axis);
                return 0;
              })))
          .hasMessageThat()
          .isEqualTo("axis " + axis + " is outside 0 to 2");
    }
  }

  @Test
  void minimum_isAValue() {
    Minimum minimum = new Minimum(new int[] {1, 2}, 3);
    new EqualsTester()
        .addEqualityGroup(minimum, new Minimum(new int[] {1, 2}, 3))
        .addEqualityGroup(new Minimum(new int[] {1, 2}, 4))
        .addEqualityGroup(new Minimum(new int[] {2, 1}, 3))
        .testEquals();
    assertThat(minimum.toString()).isEqualTo("[1, 2] scores 3");
  }
}
