package dev.solvekit.dp.counting;

import static com.google.common.truth.Truth.assertThat;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

final class ModulusTest {
  @Property
  void arithmetic_matchesBigIntegers(
      @ForAll long a, @ForAll long b, @ForAll @LongRange(min = 1) long modulus) {
    Modulus residues = Modulus.of(modulus, Long.MAX_VALUE);
    BigInteger m = BigInteger.valueOf(modulus);
    assertThat(residues.reduce(a)).isEqualTo(Math.floorMod(a, modulus));
    assertThat(residues.add(residues.reduce(a), residues.reduce(b)))
        .isEqualTo(BigInteger.valueOf(a).add(BigInteger.valueOf(b)).mod(m).longValue());
    assertThat(residues.multiply(a, b))
        .isEqualTo(BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)).mod(m).longValue());
  }
}
