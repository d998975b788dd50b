package dev.solvekit.simulation.permutation;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertMisread;
import static dev.solvekit.simulation.Refusals.assertRefused;

import com.google.common.primitives.Ints;
import com.google.common.testing.EqualsTester;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PermutationTest {
  private static final Permutation SHUFFLE = Permutation.of(1, 2, 0, 4, 3, 5);

  static Permutation random(int points, Random random) {
    List<Integer> images = new ArrayList<>(IntStream.range(0, points).boxed().toList());
    Collections.shuffle(images, random);
    return Permutation.of(Ints.toArray(images));
  }

  @Provide
  Arbitrary<Permutation> permutations() {
    return Arbitraries.randomValue(random -> random(random.nextInt(12), random));
  }

  @Property(tries = 200)
  void then_doesThisOneFirst(
      @ForAll("permutations") Permutation first, @ForAll("permutations") Permutation second) {
    for (int point = 0; point < 13; point++) {
      assertThat(first.then(second).imageOf(point)).isEqualTo(second.imageOf(first.imageOf(point)));
    }
    assertThat(first.then(first.inverse()).isIdentity()).isTrue();
    assertThat(Permutation.parse(first.format())).isEqualTo(first);
  }

  @Property(tries = 200)
  void powerAndOrder_matchRepeating(@ForAll("permutations") Permutation permutation) {
    Permutation repeated = permutation;
    int times = 1;
    for (; !repeated.isIdentity(); repeated = repeated.then(permutation), times++) {
      assertThat(permutation.power(times)).isEqualTo(repeated);
      assertThat(permutation.power(-times)).isEqualTo(repeated.inverse());
    }
    assertThat(permutation.order()).isEqualTo(BigInteger.valueOf(times));
    assertThat(permutation.power(Long.MIN_VALUE))
        .isEqualTo(permutation.power(Long.MIN_VALUE % times));
  }

  @Property(tries = 200)
  void isEven_matchesCountingInversions(@ForAll("permutations") Permutation permutation) {
    boolean even = true;
    for (int later = 0; later < 12; later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        even ^= permutation.imageOf(earlier) > permutation.imageOf(later);
      }
    }
    assertThat(permutation.isEven()).isEqualTo(even);
  }

  @Test
  void order_ofACycleForEachPrimeBelow100_passes64Bits() {
    List<Integer> images = new ArrayList<>();
    BigInteger product = BigInteger.ONE;
    for (BigInteger prime = BigInteger.TWO;
        prime.intValue() < 100;
        prime = prime.nextProbablePrime()) {
      int first = images.size();
      IntStream.range(1, prime.intValue()).forEach(step -> images.add(first + step));
      images.add(first);
      product = product.multiply(prime);
    }
    assertThat(product.bitLength()).isGreaterThan(64);
    assertThat(Permutation.of(Ints.toArray(images)).order()).isEqualTo(product);
  }

  @Test
  void accessors_ofTwoCycles() {
    assertThat(SHUFFLE.degree()).isEqualTo(5);
    assertThat(SHUFFLE.cycles())
        .containsExactly(List.of(0, 1, 2), List.of(3, 4))
        .inOrder();
    assertThat(SHUFFLE.toString()).isEqualTo("(0 1 2)(3 4)");
    assertThat(String.join("", SHUFFLE.permute(List.of("a", "b", "c", "d", "e"))))
        .isEqualTo("cabed");
    assertThat(Permutation.identity().format()).isEqualTo("()");
  }

  @Test
  void equals_ignoresPointsThatStayAndHowCyclesAreWritten() {
    new EqualsTester()
        .addEqualityGroup(SHUFFLE, Permutation.parse(" (4,3)\n( 1, 2 0 )(9)()"))
        .addEqualityGroup(SHUFFLE.inverse())
        .addEqualityGroup(Permutation.identity(), Permutation.of(0, 1), Permutation.parse("()"))
        .testEquals();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      ""          | 1 | expected '(', found the end of the text
      (0 1        | 5 | expected a point or ')', found the end of the text
      (0,)        | 4 | expected a point, found ')'
      (-1 0)      | 2 | expected a point or ')', found '-'
      (0 1) x     | 7 | expected '(', found 'x'
      (0 1)(1 2)  | 7 | point 1 occurs twice; cycles must share no point
      (123)(45)   | 2 | these digits could be one point or several; put spaces between the points
      (4)( 01)    | 6 | these digits could be one point or several; put spaces between the points
      (12)(23)    | 2 | these digits could be one point or several; put spaces between the points
      (4194304)   | 2 | expected a point below 4194304, found 4194304
      """)
  void parse_badText_namesPlaceAndCause(String text, int column, String problem) {
    assertMisread(() -> Permutation.parse(text), column, problem);
  }

  @Test
  void parse_pointOfSeveralDigitsThatStays_isReadWhereThatIsClear() {
    assertThat(Permutation.parse("(12)(0 1)")).isEqualTo(Permutation.of(1, 0));
    assertThat(Permutation.parse("(1)(2)(3)(4)(5)(6)(7)(8)(9)(10)").isIdentity())
        .isTrue();
  }

  @Test
  void badArguments_areRefusedByName() {
    assertRefused(() -> Permutation.of(0, 2), "image 2 is outside 0 to 1");
    assertRefused(() -> Permutation.of(-1), "image -1 is outside 0 to 0");
    assertRefused(() -> Permutation.of(1, 1), "image 1 occurs twice");
    assertRefused(() -> SHUFFLE.imageOf(-1), "negative point: -1");
    assertRefused(() -> SHUFFLE.permute(List.of(1, 2, 3, 4)), "4 items are too few for degree 5");
  }
}
