package dev.solvekit.dp;

import static com.google.common.collect.MoreCollectors.onlyElement;
import static com.google.common.truth.Truth.assertThat;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.io.Resources;
import dev.solvekit.core.Axis;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Other tests once more, where no bytecode can be read, as in a native image. There the original
 * loops do the work that their copies do elsewhere. PIT too sees only the originals.
 */
final class UncopiedLoopsTest {
  private static final ClassLoader WITHOUT_BYTECODE = new WithoutBytecode();

  /** Defines the module's classes and tests anew, and gives them no resource. */
  private static final class WithoutBytecode extends ClassLoader {
    WithoutBytecode() {
      super(UncopiedLoopsTest.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (!name.startsWith(StateDp.class.getPackageName())) {
        return super.loadClass(name, resolve);
      }
      Class<?> known = findLoadedClass(name);
      return known != null ? known : findClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        byte[] bytes =
            Resources.toByteArray(requireNonNull(getResource(name.replace('.', '/') + ".class")));
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException unreadable) {
        throw new ClassNotFoundException(name, unreadable);
      }
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
      return null;
    }
  }

  private static Object call(Class<?> tests, String name, Object... arguments)
      throws ReflectiveOperationException {
    Class<?> anew = WITHOUT_BYTECODE.loadClass(tests.getName());
    Constructor<?> constructor = anew.getDeclaredConstructor();
    Method method = Stream.of(anew.getDeclaredMethods())
        .filter(candidate -> candidate.getName().equals(name))
        .collect(onlyElement());
    constructor.setAccessible(true);
    method.setAccessible(true);
    return method.invoke(constructor.newInstance(), arguments);
  }

  boolean loopIsACopy() {
    return StateDp.over(Axis.below(1))
            .longs(at -> at.getClass().isHidden() ? 1 : 0)
            .sum()
        == 1;
  }

  @Test
  void loop_isTheOriginal() throws ReflectiveOperationException {
    assertThat(loopIsACopy()).isTrue();
    assertThat(call(UncopiedLoopsTest.class, "loopIsACopy")).isEqualTo(false);
  }

  @Property(tries = 150)
  void pulledValues(@ForAll long seed) throws ReflectiveOperationException {
    call(StateOrdersTest.class, "pulledValues_ofEachType_matchRecursion", seed);
  }

  @Property(tries = 150)
  void pushedTotals(@ForAll long seed) throws ReflectiveOperationException {
    call(StateOrdersTest.class, "pushedTotals_matchTheWaysBack", seed);
  }

  @Property(tries = 50)
  void optima(@ForAll long seed, @ForAll boolean minimizes) throws ReflectiveOperationException {
    call(StateOrdersTest.class, "optima_matchRecursion_andTheirPlansReplay", seed, minimizes);
  }

  @TestFactory
  Stream<DynamicTest> examplesAndErrors() {
    return Stream.of(StateDpTest.class, StateReadsTest.class)
        .flatMap(tests -> Stream.of(tests.getDeclaredMethods()))
        .filter(method -> method.isAnnotationPresent(Test.class))
        .sorted(comparing(Method::getName))
        .map(test ->
            dynamicTest(test.getName(), () -> call(test.getDeclaringClass(), test.getName())));
  }

  @Test
  void windowsAndLongChains() throws ReflectiveOperationException {
    call(LargeStateTablesTest.class, "window_growsToAnyReach_pulledOrPushed", 70_000, true);
    call(LargeStateTablesTest.class, "memoized_chainOfAMillion_needsNoDeepStack");
    call(LargeStateTablesTest.class, "memoized_deepStateThatReadsMany_isTriedOnlyAFewTimes");
  }
}
