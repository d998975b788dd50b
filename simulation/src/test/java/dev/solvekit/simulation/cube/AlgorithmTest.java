package dev.solvekit.simulation.cube;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import com.google.common.testing.EqualsTester;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class AlgorithmTest {
  /** Text with brackets, and the plain moves that it stands for. */
  private record Written(String text, List<CubeMove> moves) {
    static Written random(int depth, Random random) {
      if (depth == 0) {
        CubeMove move = CubeMove.layers(
            Face.numbered(random.nextInt(6)), 1, 1 + random.nextInt(2), 1 + random.nextInt(3));
        return new Written(move.format(), List.of(move));
      }
      Written a = random(depth - 1, random);
      Written b = random(random.nextInt(depth), random);
      return switch (random.nextInt(6)) {
        case 0 -> of("[" + a.text + ", " + b.text + "]", a.moves, b.moves, a.undone(), b.undone());
        case 1 -> of("[" + a.text + ": " + b.text + "]", a.moves, b.moves, a.undone());
        case 2 -> of("(" + a.text + ")3", a.moves, a.moves, a.moves);
        case 3 -> of("(" + a.text + ")2'", a.undone(), a.undone());
        case 4 -> of("(" + a.text + ")'", a.undone());
        default -> of(a.text + " " + b.text, a.moves, b.moves);
      };
    }

    @SafeVarargs
    static Written of(String text, List<CubeMove>... parts) {
      List<CubeMove> moves = new ArrayList<>();
      for (List<CubeMove> part : parts) {
        moves.addAll(part);
      }
      return new Written(text, moves);
    }

    List<CubeMove> undone() {
      return Lists.reverse(moves).stream().map(CubeMove::inverse).toList();
    }
  }

  @Property(tries = 200)
  void brackets_nestedAtRandom_meanTheirExpansion(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int size) {
    Written written = Written.random(6, new Random(seed));
    Algorithm algorithm = Algorithm.parse(written.text());
    Algorithm plain = Algorithm.of(written.moves());

    assertThat(algorithm.moves()).isEqualTo(written.moves());
    assertThat(algorithm.length()).isEqualTo(written.moves().size());
    assertThat(algorithm.inverse().moves()).isEqualTo(written.undone());
    assertThat(algorithm.permutation(size)).isEqualTo(plain.permutation(size));
    assertThat(Cube.solved(size).apply(algorithm)).isEqualTo(Cube.solved(size).apply(plain));
    assertThat(Algorithm.parse(algorithm.format())).isEqualTo(algorithm);
    assertThat(Algorithm.parse(algorithm.inverse().format())).isEqualTo(algorithm.inverse());
    assertThat(algorithm.then(algorithm.inverse()).simplify().length()).isEqualTo(0);
  }

  @Test
  void repeat_aBillionTimes_isWorkedOutButNotListed() {
    Algorithm billion = Algorithm.parse("R U").repeat(1_000_000_000);
    assertThat(billion.toString()).isEqualTo("(R U)1000000000");
    assertThat(Cube.solved(3).apply(billion))
        .isEqualTo(Cube.solved(3).apply(Algorithm.parse("R U ".repeat(1_000_000_000 % 105))));
    assertThat(assertThrows(IllegalStateException.class, billion::moves))
        .hasMessageThat()
        .isEqualTo("2000000000 moves are too many to list; the limit is 10000000");
    assertRefused(
        () -> billion.repeat(Long.MIN_VALUE), "the algorithm expands to more than 10^18 moves");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      R R           | R2
      R L R U U'    | R2 L
      R U F F' U' R | R2
      R x M R' Rw   | x M Rw
      R U R         | R U R
      [R, U] U R    | R U
      (R)4          | ""
      """)
  void simplify_mergesTurnsOfTheSameLayers(String text, String simple) {
    assertThat(Algorithm.parse(text).simplify().format()).isEqualTo(simple);
  }

  @Property(tries = 20)
  void order_isTheFewestRepeatsThatLookSolved(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int size) {
    Algorithm algorithm = Algorithm.parse(Written.random(2, new Random(seed)).text());
    Cube solved = Cube.solved(size);
    long repeats = 1;
    for (Cube cube = solved.apply(algorithm); !cube.equals(solved); cube = cube.apply(algorithm)) {
      repeats++;
    }
    assertThat(algorithm.order(size)).isEqualTo(repeats);
  }

  @Test
  void order_whereAlikeStickersChangePlaces_isBelowThatOfThePermutation() {
    Algorithm centreSpin = Algorithm.parse("(R U)105");
    assertThat(centreSpin.order(4)).isEqualTo(1);
    assertThat(centreSpin.permutation(4).order()).isEqualTo(BigInteger.valueOf(4));
  }

  @Test
  void equals_followsTheText() {
    new EqualsTester()
        .addEqualityGroup(
            Algorithm.parse("RU"),
            Algorithm.parse("R").then(Algorithm.parse("U")).repeat(1),
            Algorithm.of(CubeMove.of(Face.RIGHT, 1), CubeMove.of(Face.UP, 1)))
        .addEqualityGroup(Algorithm.parse("[U, R]"), Algorithm.parse("[R, U]").inverse())
        .addEqualityGroup(Algorithm.parse("U R U' R'"))
        .addEqualityGroup(Algorithm.of(), Algorithm.parse("R").repeat(0))
        .testEquals();
  }
}
