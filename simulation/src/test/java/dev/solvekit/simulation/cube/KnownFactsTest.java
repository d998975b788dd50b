package dev.solvekit.simulation.cube;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.base.Splitter;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.permutation.PermutationGroup;
import dev.solvekit.testing.OutsideData;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Published facts about the cube, and states that other programs computed. */
final class KnownFactsTest {
  static final String SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

  @Test
  void apply_everyOutsideScramble_givesItsFacelets() {
    List<String> rows = OutsideData.lines("cube/scrambles.tsv");
    assertThat(rows).hasSize(200);
    for (String row : rows) {
      List<String> fields = Splitter.on('\t').splitToList(row);
      Cube solved = Cube.solved(Integer.parseInt(fields.get(0)));
      assertWithMessage("%s", row)
          .that(solved.apply(Algorithm.parse(fields.get(1))).format())
          .isEqualTo(fields.get(2));
    }
  }

  @Test
  void apply_superflip_flipsEveryEdge() {
    assertThat(Cube.solved(3).apply(Algorithm.parse(SUPERFLIP)).format())
        .isEqualTo("UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB");
  }

  @ParameterizedTest
  @CsvSource({"3, URFDLB, 43252003274489856000", "2, URF, 3674160", "2, URFDLB, 88179840"})
  void groupOrder_isThePublishedOne(int size, String turns, BigInteger order) {
    assertThat(groupOf(turns, size).order()).isEqualTo(order);
  }

  @Test
  void group_ofFaceTurns_holdsTheSuperflipButNoLoneFlip() {
    PermutationGroup group = groupOf("URFDLB", 3);
    assertThat(group.contains(Algorithm.parse(SUPERFLIP).permutation(3))).isTrue();
    assertThat(group.contains(Permutation.parse("(7 19)"))).isFalse();
  }

  private static PermutationGroup groupOf(String turns, int size) {
    return PermutationGroup.generatedBy(Algorithm.parse(turns).moves().stream()
        .map(turn -> Algorithm.of(turn).permutation(size))
        .toList());
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {"R U, 105", "R U', 63", "R U R' U', 6", "R U2 D' B D', 1260"})
  void order_isThePublishedOne(String text, long order) {
    assertThat(Algorithm.parse(text).order(3)).isEqualTo(order);
  }

  @Test
  void positions_toDepthFive_areAsManyAsPublished() {
    List<CubeMove> turns =
        Algorithm.parse("UU2U' RR2R' FF2F' DD2D' LL2L' BB2B'").moves();
    Set<String> seen = new HashSet<>(Set.of(Cube.solved(3).format()));
    List<Cube> layer = List.of(Cube.solved(3));
    List<Integer> counts = new ArrayList<>();
    while (counts.size() < 5) {
      layer = layer.stream()
          .flatMap(cube -> turns.stream().map(cube::apply))
          .filter(cube -> seen.add(cube.format()))
          .toList();
      counts.add(layer.size());
    }
    assertThat(counts).containsExactly(18, 243, 3240, 43_239, 574_908).inOrder();
  }

  @Test
  void fault_everySwapOfTwoUnlikeStickers_isFound() {
    int refused = 0;
    for (int second = 0; second < 54; second++) {
      for (int first = 0; first < second / 9 * 9; first++) {
        Cube cube = Cube.solved(3).apply(Permutation.parse("(" + first + " " + second + ")"));
        refused += cube.fault().isPresent() ? 1 : 0;
      }
    }
    assertThat(refused).isEqualTo(1215);
  }
}
