package dev.solvekit.simulation.cube.search;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.cube.model.Cubies;
import java.util.Collections;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TablesTest {
  @Test
  void pocketTable_hasThePublishedStatesAtEachDistance() {
    assertThat(new PocketKernel().table.ranksPerDistance())
        .containsExactly(
            1L,
            9L,
            54L,
            321L,
            1847L,
            9992L,
            50_136L,
            227_536L,
            870_072L,
            1_887_748L,
            623_800L,
            2644L)
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource({
    "TWIST, 16, 168",
    "TWIST, 8, 324",
    "FLIP, 8, 336",
    "CORNER_ORDER, 16, 2768",
    "EDGE_ORDER, 16, 2768"
  })
  void classes_areAsManyAsSymmetryLeaves(Coordinate coordinate, int symmetries, int count) {
    assertThat(new SymMoveTable(coordinate, symmetries).classCount()).isEqualTo(count);
  }

  @Test
  void bound_withSymmetry_isTheDistanceWithout() {
    PruningTable plain = twistAndSlice(1);
    PruningTable reduced = twistAndSlice(Symmetries.COUNT);
    Random random = new Random(1);
    byte[] placement = Cubies.solved();
    long cursor = reduced.cursorAt(placement);
    for (int step = 0; step < 5000; step++) {
      int turn = random.nextInt(FaceTurns.COUNT);
      placement = Cubies.product(placement, FaceTurns.placement(turn));
      cursor = reduced.after(cursor, turn);
      assertThat(PruningTable.bound(cursor))
          .isEqualTo(PruningTable.bound(plain.cursorAt(placement)));
    }
  }

  @Test
  void shortestDetour_isWhatTryingEverySequenceFinds() {
    assertThat(hasDetour(Cubies.solved(), FaceTurns.NONE, PhaseOne.SHORTEST_DETOUR - 1))
        .isFalse();
    assertThat(hasDetour(Cubies.solved(), FaceTurns.NONE, PhaseOne.SHORTEST_DETOUR))
        .isTrue();
  }

  private static boolean hasDetour(byte[] placement, int previous, int turnsLeft) {
    if (previous != FaceTurns.NONE
        && (FaceTurns.PHASE_TWO >> previous & 1) == 0
        && Stream.of(Coordinate.TWIST, Coordinate.FLIP_AND_SLICE)
            .allMatch(coordinate -> coordinate.of(placement) == coordinate.of(Cubies.solved()))) {
      return true;
    }
    return turnsLeft > 0
        && IntStream.range(0, FaceTurns.COUNT)
            .filter(turn -> (FaceTurns.after(previous) >> turn & 1) == 1)
            .anyMatch(turn -> hasDetour(
                Cubies.product(placement, FaceTurns.placement(turn)), turn, turnsLeft - 1));
  }

  @Test
  void views_ofASymmetricCube_areNotRepeated() {
    byte[] superflip = Cubies.solved();
    for (int edge = Cubies.CORNERS; edge < Cubies.SLOTS; edge++) {
      Cubies.place(superflip, edge, Cubies.spotAfter(edge, 1));
    }
    // U, U2, R and R2.
    assertThat(AxisView.allOf(superflip).stream().map(view -> view.firstTurns))
        .containsExactly(0b011_011);
    assertThat(
            AxisView.allOf(Cubies.random(3, new Random(1))).stream().map(view -> view.firstTurns))
        .containsExactlyElementsIn(Collections.nCopies(6, FaceTurns.ALL));
  }

  @Test
  void search_whereOnlyALongPhaseTwoFitsTheCap_findsIt() {
    byte[] cube = Cubies.solved();
    // R2, U2, F2, D2 and L2: through phase one in every view.
    for (int turn : new int[] {4, 1, 7, 10, 13}) {
      cube = Cubies.product(cube, FaceTurns.placement(turn));
    }
    TwoPhaseSearch search =
        new TwoPhaseSearch(TwoPhaseTables.small(), cube, 2, Meter.start(Budget.unlimited()));
    int[] moves = search.run(5, false).orElseThrow();
    assertThat(moves).hasLength(5);
    assertThat(IntStream.of(moves).mapToObj(Cubies::ofMove).reduce(cube, Cubies::product))
        .isEqualTo(Cubies.solved());
  }

  @Test
  void mediumTables_giveTheSameAnswersInFewerNodes() {
    TwoPhaseTables small = TwoPhaseTables.small();
    TwoPhaseTables medium = small.medium();
    Random random = new Random(2);
    for (int i = 0; i < 20; i++) {
      byte[] cube = Cubies.random(3, random);
      Outcome<int[]> before = small.solve(cube, 21, false, Budget.unlimited());
      Outcome<int[]> after = medium.solve(cube, 21, false, Budget.unlimited());
      assertThat(after.orElseThrow()).isEqualTo(before.orElseThrow());
      assertThat(after.work().nodes()).isLessThan(before.work().nodes());
    }
  }

  @Test
  void growingKernel_growsWithUse_butNotForACallWithALimitOnNodes() {
    CubeKernel kernel = CubeKernel.of(3);
    byte[] cube = Cubies.random(3, new Random(3));
    long first = kernel.solve(cube, 21, false, Budget.unlimited()).work().nodes();
    for (long spent = first; spent < 100_000; ) {
      spent += kernel.solve(cube, 21, false, Budget.unlimited()).work().nodes();
    }
    assertThat(kernel.solve(cube, 21, false, Budget.unlimited()).work().nodes()).isLessThan(first);
    assertThat(kernel
            .solve(cube, 21, false, Budget.unlimited().withMaxNodes(first))
            .work()
            .nodes())
        .isEqualTo(first);
  }

  private static PruningTable twistAndSlice(int symmetries) {
    return new PruningTable(
        new SymMoveTable(Coordinate.TWIST, symmetries),
        new RawMoveTable(Coordinate.SLICE, symmetries),
        CubeKernel.MAX_LENGTH,
        Threads.one());
  }
}
