package dev.solvekit.simulation.cube;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.testing.EqualsTester;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.permutation.PermutationGroup;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class CubeFaultTest {
  private static final Cube SOLVED = Cube.solved(3);

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      3 | (4 13)              | CENTRES          |     | the centres are RUFDLB, which is not URFDLB however the cube is held
      3 | (13 40)             | CENTRES          |     | the centres are ULFDRB, which is not URFDLB however the cube is held
      3 | (9 20)              | IMPOSSIBLE_PIECE | URF | the corner at URF has the colours UFR, the mirror image of a real one
      2 | (4 9)               | IMPOSSIBLE_PIECE | URF | the corner at URF has the colours UFR, the mirror image of a real one
      3 | (19 28)             | IMPOSSIBLE_PIECE | UF  | the edge at UF has the colours UD, which none has
      3 | (0 20)              | IMPOSSIBLE_PIECE | URF | the corner at URF has the colours URU, which none has
      3 | (10 25)             | REPEATED_PIECE   | UF  | the edge at UF has the colours UF, the same as the one at UR
      3 | (21 41)             | FLIP             | FL  | an edge is flipped; flip the one at FL, or any other
      3 | (29 26 15)          | TWIST            | DFR | a corner is twisted; twist the one at DFR anticlockwise, or any other
      2 | (14 18 23)          | TWIST            | DBL | a corner is twisted; twist the one at DBL clockwise, or any other
      3 | (7 1)(19 46)        | PARITY           | UF  | two pieces are swapped (parity); swap those at UF and UB, or any two of a kind
      3 | (8 6)(9 18)(20 38)  | PARITY           | URF | two pieces are swapped (parity); swap those at URF and UFL, or any two of a kind
      """)
  void fault_eachKind_namesThePiece(
      int size, String cycles, CubeFault.Kind kind, String piece, String message) {
    CubeFault fault = Cube.solved(size).apply(Permutation.parse(cycles)).fault().orElseThrow();
    assertThat(fault.message()).isEqualTo(message);
    assertThat(fault.kind()).isEqualTo(kind);
    assertThat(fault.piece()).isEqualTo(Optional.ofNullable(piece));
  }

  @Test
  void fault_wrongCounts_speaksInTheCubesOwnLetters() {
    String facelets = Cube.solved(2).withColours("WRGYOB").format().replace("YO", "YG");
    CubeFault fault = Cube.parse(facelets).fault().orElseThrow();
    assertThat(fault.kind()).isEqualTo(CubeFault.Kind.COLOUR_COUNT);
    assertThat(fault.toString())
        .isEqualTo("colour G is on 5 stickers and colour O on 3; each must be on 4");
    assertThat(fault.stickers()).containsExactly(8, 9, 10, 11, 16);
  }

  @Test
  void fault_inColourLetters_isBlamedOnTheRightPlace() {
    Cube mirrored = Cube.solved(2).withColours("WRGYOB").apply(Permutation.parse("(18 23)"));
    CubeFault fault = Cube.parse(mirrored.format()).fault().orElseThrow();
    assertThat(fault.piece()).hasValue("DBL");
    assertThat(fault.stickers()).containsExactly(14, 23, 18).inOrder();

    Cube twoCentresAlike = SOLVED.withColours("WRGYOB").apply(Permutation.parse("(4 10)"));
    assertThat(Cube.parse(twoCentresAlike.format()).fault().orElseThrow().stickers())
        .containsExactly(4, 13, 22, 31, 40, 49);
  }

  @Test
  void fault_flipAwayFromHome_namesAFlippedEdge() {
    Cube cube = SOLVED.apply(Permutation.parse("(7 19)")).apply(Algorithm.parse("U"));
    assertThat(cube.fault().orElseThrow().piece()).hasValue("UL");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void fault_tamperedCubes_agreesWithGroupMembership(int size) {
    List<Permutation> moves = Stream.of("U", "R", "F", "x", "y")
        .map(move -> Algorithm.parse(move).permutation(size))
        .toList();
    // A twist, a swap of corners and a mirrored corner; a flip, a swap of edges, turned centres.
    List<Permutation> tamperings = (size == 2
            ? Stream.of("(3 4 9)", "(3 2)(4 8)(9 17)", "(4 9)")
            : Stream.of(
                "(8 9 20)",
                "(8 6)(9 18)(20 38)",
                "(9 20)",
                "(7 19)",
                "(7 1)(19 46)",
                "(13 22 40 49)"))
        .map(Permutation::parse)
        .toList();
    PermutationGroup legal = PermutationGroup.generatedBy(moves);
    Random random = new Random(size);
    Multiset<Boolean> verdicts = HashMultiset.create();
    for (int trial = 0; trial < 1000; trial++) {
      Permutation state = Permutation.identity();
      for (int step = 0; step < 20; step++) {
        List<Permutation> choices = random.nextInt(8) == 0 ? tamperings : moves;
        state = state.then(choices.get(random.nextInt(choices.size())));
      }
      Cube cube = Cube.solved(size).apply(state);
      assertWithMessage("%s", cube).that(cube.fault().isEmpty()).isEqualTo(legal.contains(state));
      verdicts.add(cube.fault().isEmpty());
    }
    assertThat(Math.min(verdicts.count(true), verdicts.count(false))).isGreaterThan(50);
  }

  @Test
  void fault_ofALargerCube_isNotGuessed() {
    assertThat(assertThrows(UnsupportedOperationException.class, Cube.solved(4)::fault))
        .hasMessageThat()
        .isEqualTo("only sizes 2 and 3 can be checked, not 4");
  }

  @Test
  void equals_sameFaultAtTheSamePlace() {
    Function<String, CubeFault> faultOf =
        cycles -> SOLVED.apply(Permutation.parse(cycles)).fault().orElseThrow();
    new EqualsTester()
        .addEqualityGroup(faultOf.apply("(7 19)"), faultOf.apply("(7 19)"))
        .addEqualityGroup(faultOf.apply("(21 41)"))
        .testEquals();
  }
}
