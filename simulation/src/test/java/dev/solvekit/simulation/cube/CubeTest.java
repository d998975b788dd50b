package dev.solvekit.simulation.cube;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertMisread;
import static dev.solvekit.simulation.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.simulation.permutation.Permutation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class CubeTest {
  private static final Cube SOLVED = Cube.solved(3);
  private static final Cube MIXED = SOLVED.apply(Algorithm.parse("R U F' L2 D B"));

  @Property(tries = 150)
  void apply_anyMoves_matchesTheNaiveCube(@ForAll long seed) {
    Random random = new Random(seed);
    int size = random.nextBoolean() ? 3 : 2 + random.nextInt(17);
    Cube start = Cube.solved(size);
    NaiveCube naive = new NaiveCube(start.format());
    MutableCube mutable = start.toMutable();
    Cube stepped = start;
    List<CubeMove> moves = new ArrayList<>();
    for (int left = random.nextInt(30); left > 0; left--) {
      CubeMove move = turnAtRandom(naive, size, random);
      moves.add(move);
      mutable.apply(move);
      stepped = stepped.apply(move);
    }
    Algorithm algorithm = Algorithm.of(moves);

    assertThat(stepped.format()).isEqualTo(naive.toString());
    assertThat(mutable.toCube()).isEqualTo(stepped);
    assertThat(start.apply(algorithm)).isEqualTo(stepped);
    assertThat(start.apply(algorithm.permutation(size))).isEqualTo(stepped);
    assertThat(start.apply(algorithm.simplify())).isEqualTo(stepped);
    assertThat(stepped.apply(algorithm.inverse())).isEqualTo(start);
    assertThat(Algorithm.parse(algorithm.format(), size).moves()).isEqualTo(moves);
    assertThat(Cube.parse(stepped.format())).isEqualTo(stepped);
  }

  private static CubeMove turnAtRandom(NaiveCube naive, int size, Random random) {
    int index = random.nextInt(6);
    Face face = Face.numbered(index);
    int quarters = 1 + random.nextInt(3);
    int kind = random.nextInt(6);
    if (kind == 0) {
      naive.turn(index, 1, size, quarters);
      return CubeMove.rotation(face, quarters);
    }
    if (kind == 1 && size % 2 == 1) {
      naive.turn(index, size / 2 + 1, size / 2 + 1, quarters);
      return CubeMove.slice(face, quarters);
    }
    int last = 1 + random.nextInt(size);
    int first = 1 + random.nextInt(last);
    naive.turn(index, first, last, quarters);
    return CubeMove.layers(face, first, last, quarters);
  }

  @Test
  void apply_largestCube_matchesTheNaiveCube() {
    Cube cube = Cube.solved(Cube.MAX_SIZE);
    NaiveCube naive = new NaiveCube(cube.format());
    naive.turn(1, 1, 99, 1);
    naive.turn(5, 100, 100, 3);
    Cube turned = cube.apply(Algorithm.parse("99Rw 100B'"));

    assertThat(turned.format()).isEqualTo(naive.toString());
    assertThat(Cube.parse(turned.format())).isEqualTo(turned);
  }

  @Test
  void faceAndGet_followTheNet() {
    Cube cube = SOLVED.apply(CubeMove.parse("F")).withColours("WRGYOB");
    assertThat(cube.face(Face.UP)).isEqualTo(CharGrid.parse("WWW\nWWW\nOOO"));
    assertThat(cube.face(Face.RIGHT)).isEqualTo(CharGrid.parse("WRR\nWRR\nWRR"));
    assertThat(cube.get(Face.LEFT, 0, 2)).isEqualTo('Y');
    assertThat(cube.colours()).isEqualTo("WRGYOB");
    assertThat(Face.LEFT.opposite()).isEqualTo(Face.RIGHT);
    assertThat(Face.UP.opposite().letter()).isEqualTo('D');
  }

  @Test
  void isSolved_anyWayUp_butNotWithTwoFacesAlike() {
    assertThat(SOLVED.apply(Algorithm.parse("x y")).isSolved()).isTrue();
    assertThat(SOLVED.apply(Permutation.parse("(44 53)")).isSolved()).isFalse();
    assertThat(Cube.parse(SOLVED.format().replace('B', 'U')).isSolved()).isFalse();
  }

  @Test
  void mutableCube_isACopyAndSurvivesARefusal() {
    MutableCube cube = MIXED.toMutable();
    Cube before = cube.toCube();
    assertThrows(IllegalArgumentException.class, () -> cube.apply(Algorithm.parse("R 4R")));
    assertThat(cube.toString()).isEqualTo(MIXED.toString());
    assertThat(cube.isSolved()).isFalse();

    cube.apply(Algorithm.parse("B' D' L2"));
    cube.apply(Algorithm.parse("F U' R'").permutation(3));
    assertThat(cube.isSolved()).isTrue();
    assertThat(before).isEqualTo(MIXED);
    assertThat(MIXED.isSolved()).isFalse();
  }

  @Test
  void equals_comparesTheLettersShown() {
    Cube turned = SOLVED.withColours("WRGYOB").apply(Algorithm.parse("x"));
    new EqualsTester()
        .addEqualityGroup(SOLVED, Cube.solved(3))
        .addEqualityGroup(MIXED)
        .addEqualityGroup(Cube.solved(2))
        .addEqualityGroup(turned, Cube.parse(turned.format()))
        .testEquals();
  }

  @Property(tries = 40)
  void parse_anySixLetters_findsTheirFaces(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 5) int size) {
    Random random = new Random(seed);
    List<String> letters = new ArrayList<>(List.of("w", "Y", "3", "R", "\u00e9", "U"));
    Collections.shuffle(letters, random);
    String colours = String.join("", letters);
    Cube cube = Cube.solved(size).withColours(colours);
    for (int move = 0; move < 20; move++) {
      cube = cube.apply(CubeMove.of(Face.numbered(random.nextInt(3)), 1 + random.nextInt(3)));
    }
    Cube read = Cube.parse(cube.format().replaceAll("(...)", "$1 \t\r\n\u00a0"));

    assertThat(read).isEqualTo(cube);
    assertThat(read.colours()).isEqualTo(colours);
    assertThat(Cube.parse(cube.format(), colours).withColours("URFDLB"))
        .isEqualTo(read.withColours("URFDLB"));
  }

  @Test
  void parse_faceLettersInEitherCase_standForTheirOwnFaces() {
    Cube turned = MIXED.apply(Algorithm.parse("x"));
    assertThat(Cube.parse(turned.format()).colours()).isEqualTo("URFDLB");
    assertThat(Cube.parse(turned.withColours("urfdlb").format()).colours()).isEqualTo("urfdlb");
  }

  @Test
  void parse_badText_namesPlaceAndCause() {
    String colours = SOLVED.withColours("WRGYOB").format();
    assertMisread(() -> Cube.parse(" "), 1, "expected 24 facelets for a 2x2 cube, found 0");
    assertMisread(
        () -> Cube.parse(colours + "W "), 56, "expected 54 facelets for a 3x3 cube, found 55");
    assertMisread(
        () -> Cube.parse(colours.replace("WR", "WX")),
        10,
        "expected six colours, found 7; the rarest is 'X'");
    assertMisread(() -> Cube.parse(colours.replace('G', 'W')), 1, "expected six colours, found 5");
    assertMisread(() -> Cube.parse("UU\u0007"), 3, "expected a colour's letter, found U+0007");
    assertMisread(
        () -> Cube.parse("U".repeat(60_001)), 60_001, "expected at most 60000 facelets, found 'U'");
    assertMisread(
        () -> Cube.parse(colours, "WRFYOB"), 19, "expected one of the colours WRFYOB, found 'G'");
  }

  @Test
  void badArguments_areRefusedByName() {
    assertRefused(() -> Cube.solved(1), "a cube's size is from 2 to 100, not 1");
    assertRefused(() -> Cube.solved(101), "a cube's size is from 2 to 100, not 101");
    assertRefused(
        () -> Cube.random(4, new Random(1)), "only sizes 2 and 3 have random states, not 4");
    for (String colours : List.of("WRGYO", "WRGYOBX", "WRGYOW", " RGYOB")) {
      assertRefused(
          () -> SOLVED.withColours(colours),
          "colours are six different visible letters, not \"" + colours + "\"");
    }
    for (Cell cell : List.of(Cell.of(-1, 0), Cell.of(0, -1), Cell.of(3, 0), Cell.of(0, 3))) {
      assertRefused(
          () -> SOLVED.get(Face.FRONT, cell.row(), cell.column()),
          "sticker " + cell + " is outside a face of size 3");
    }
    assertRefused(
        () -> SOLVED.apply(Permutation.parse("(0 54)")),
        "the permutation moves point 54, but the cube has only 54 stickers");
  }
}
