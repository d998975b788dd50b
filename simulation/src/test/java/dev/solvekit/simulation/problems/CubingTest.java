package dev.solvekit.simulation.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertMisread;
import static dev.solvekit.simulation.Refusals.assertRefused;

import dev.solvekit.core.CharGrid;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Face;
import dev.solvekit.simulation.cube.NaiveCube;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class CubingTest {
  @Property(tries = 100)
  void solve_randomMoves_matchesTheNaiveCube(
      @ForAll long seed, @ForAll @IntRange(max = 60) int count) {
    NaiveCube naive = new NaiveCube("wbrygo".replaceAll("[a-z]", "$0".repeat(9)));
    List<String> moves = new ArrayList<>();
    for (int move : new Random(seed).ints(count, 0, 12).toArray()) {
      naive.turn(move / 2, 1, 1, move % 2 == 0 ? 1 : 3);
      moves.add("URFDLB".charAt(move / 2) + (move % 2 == 0 ? "+" : "-"));
    }
    Algorithm algorithm = Cubing.parse(String.join("\n\t", moves));

    assertThat(Cubing.apply(algorithm).format()).isEqualTo(naive.toString());
    assertThat(Cubing.format(algorithm)).isEqualTo(String.join(" ", moves));
  }

  @Test
  void solve_leftAnticlockwise_bringsRedUp() {
    assertThat(Cubing.apply(Cubing.parse("L-")).face(Face.UP))
        .isEqualTo(CharGrid.parse("rww\nrww\nrww"));
  }

  @Test
  void format_halfTurnsAndOtherMoves() {
    assertThat(Cubing.format(Algorithm.parse("R2 U'"))).isEqualTo("R+ R+ U-");
    assertRefused(() -> Cubing.format(Algorithm.parse("Rw")), "Rw is no face turn");
  }

  @Test
  void parse_badText_namesPlaceAndCause() {
    assertMisread(() -> Cubing.parse("F+ x-"), 4, "expected a face: U, D, F, B, L or R, found 'x'");
    assertMisread(
        () -> Cubing.parse("\u0080+"), 1, "expected a face: U, D, F, B, L or R, found U+0080");
    assertMisread(() -> Cubing.parse("U\u0080"), 2, "expected '+' or '-', found U+0080");
    assertMisread(() -> Cubing.parse("F+ U"), 5, "expected '+' or '-', found the end of the text");
  }
}
