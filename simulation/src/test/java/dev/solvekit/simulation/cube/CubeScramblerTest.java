package dev.solvekit.simulation.cube;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class CubeScramblerTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void next_smallCubes_leadsToTheRandomState(int size) {
    Cube other = Cube.random(size, new Random(0));
    CubeScrambler sharing = CubeScrambler.using(Solvers.of(size).maxMoves(1).towards(other));
    Algorithm scramble = sharing.next(new Random(7));

    assertThat(Cube.solved(size).apply(scramble)).isEqualTo(Cube.random(size, new Random(7)));
    assertThat(CubeScrambler.of(size).next(new Random(7))).isEqualTo(scramble);
  }

  @Test
  void random_3x3_showsEachColourEquallyOftenOnEachSticker() {
    Random random = new Random(1);
    int[][] counts = new int[54][6];
    for (int i = 0; i < 12_000; i++) {
      Cube cube = Cube.random(3, random);
      assertThat(cube.fault()).isEmpty();
      String facelets = cube.format();
      for (int sticker = 0; sticker < 54; sticker++) {
        counts[sticker][cube.colours().indexOf(facelets.charAt(sticker))]++;
      }
    }
    for (int sticker = 0; sticker < 54; sticker++) {
      for (int colour = 0; colour < 6 && sticker % 9 != 4; colour++) {
        // Five standard deviations.
        assertThat(counts[sticker][colour]).isWithin(205).of(2000);
      }
    }
  }

  @Test
  void random_2x2_hasTheDistancesOfTheWholeGroup() {
    Random random = new Random(1);
    Multiset<Long> lengths = HashMultiset.create();
    CubeScrambler scrambler = CubeScrambler.using(Solvers.POCKET);
    for (int i = 0; i < 10_000; i++) {
      lengths.add(scrambler.next(random).length());
    }
    // Of 3,674,160 states, 870,072 lie at distance 8, 1,887,748 at 9 and 623,800 at 10.
    assertThat(lengths.count(8L)).isWithin(200).of(2368);
    assertThat(lengths.count(9L)).isWithin(200).of(5138);
    assertThat(lengths.count(10L)).isWithin(200).of(1698);
  }

  @ParameterizedTest
  @CsvSource({"4, 40, 27", "5, 60, 36", "7, 100, 54"})
  void next_largerCubes_usesEveryOuterBlockAndWastesNoMove(int size, int length, int kinds) {
    Random random = new Random(1);
    Set<CubeMove> used = new HashSet<>();
    for (int i = 0; i < 20; i++) {
      Algorithm scramble = CubeScrambler.of(size).next(random);
      assertThat(scramble.length()).isEqualTo(length);
      assertThat(scramble.simplify()).isEqualTo(scramble);
      used.addAll(scramble.moves());
    }
    assertThat(used).hasSize(kinds);
    for (CubeMove move : used) {
      assertThat(move.firstLayer(size)).isEqualTo(1);
      assertThat(move.lastLayer(size)).isAtMost(size / 2);
      assertThat(move.lastLayer(size) * 2 == size && "DLB".indexOf(move.face().letter()) >= 0)
          .isFalse();
    }
  }
}
