package dev.solvekit.testing;

import static com.google.common.collect.Iterables.getOnlyElement;
import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Each test pretends that the release had one line more, or one fewer, than these types. */
final class ApiBreaksTest {
  public enum Light {
    RED,
    GREEN
  }

  public sealed interface Shape {}

  public record Dot() implements Shape {}

  public record Ring() implements Shape {}

  public interface Rule {
    boolean allows(int cell);

    int cost(int cell);

    default int limit() {
      return 0;
    }
  }

  @SuppressWarnings({"overloads", "FunctionalInterfaceClash"}) // The fault that is to be found.
  public static final class Finder {
    private Finder() {}

    public void find(Predicate<Integer> test) {}

    public void find(IntPredicate test) {}

    public void find(IntBinaryOperator score) {}
  }

  private static final List<Class<?>> TYPES =
      List.of(Light.class, Shape.class, Dot.class, Ring.class, Rule.class, Finder.class);
  private static final String NOW = ApiListing.of(TYPES);

  private static List<String> breaksIfTheReleaseHad(String instead, String regex) {
    String released = NOW.replaceFirst(regex, instead);
    assertThat(released).isNotEqualTo(NOW);
    return ApiBreaks.between(released, TYPES);
  }

  private static List<String> breaksOfAdding(String regex) {
    return breaksIfTheReleaseHad("", regex);
  }

  @Test
  void aMethodRemoved_breaks() {
    assertThat(getOnlyElement(breaksIfTheReleaseHad("$0  void lose()\n", "class .*Finder\n")))
        .endsWith("Finder: gone or changed: void lose()");
  }

  @Test
  void aClassMoved_breaks() {
    assertThat(breaksIfTheReleaseHad("package elsewhere", "package .*")).hasSize(TYPES.size());
  }

  @Test
  void anEnumGainingAConstant_breaks() {
    assertThat(getOnlyElement(breaksOfAdding(".* GREEN\n"))).contains("the new constant");
  }

  @Test
  void aSealedInterfaceGainingASubtype_breaks() {
    assertThat(getOnlyElement(breaksOfAdding("record .*Ring.*\n.*\n"))).endsWith("$Ring");
  }

  @Test
  void anInterfaceGainingAnAbstractMethod_breaks() {
    assertThat(getOnlyElement(breaksOfAdding(".* cost.*\n"))).contains("an implementation lacks");
  }

  @Test
  void anOverloadForTheSameLambda_breaks() {
    assertThat(getOnlyElement(breaksOfAdding(".*IntPredicate.*\n"))).contains("ambiguous");
  }

  @Test
  void otherAdditions_breakNothing() {
    assertThat(breaksOfAdding(".*IntBinaryOperator.*\n")).isEmpty();
    assertThat(breaksOfAdding(".*limit.*\n")).isEmpty();
    assertThat(breaksOfAdding("enum .*\n.*\n.*\n")).isEmpty();
  }
}
