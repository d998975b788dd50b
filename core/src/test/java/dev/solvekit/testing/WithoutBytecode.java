package dev.solvekit.testing;

import static com.google.common.collect.MoreCollectors.onlyElement;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/**
 * Loads a module's classes and tests anew, where no bytecode can be read, as in a native image.
 * There the original loops do the work that their copies do elsewhere. PIT too sees only the
 * originals.
 */
public final class WithoutBytecode extends ClassLoader {
  private final String packages;

  /** Takes the package of {@code member}, and those below it. */
  public WithoutBytecode(Class<?> member) {
    super(member.getClassLoader());
    packages = member.getPackageName();
  }

  /** Calls the only method of that name, on a new instance of the class as it is loaded here. */
  public Object call(Class<?> tests, String name, Object... arguments)
      throws ReflectiveOperationException {
    Class<?> anew = loadClass(tests.getName());
    Constructor<?> constructor = anew.getDeclaredConstructor();
    Method method = Stream.of(anew.getDeclaredMethods())
        .filter(candidate -> candidate.getName().equals(name))
        .collect(onlyElement());
    constructor.setAccessible(true);
    method.setAccessible(true);
    return method.invoke(constructor.newInstance(), arguments);
  }

  /** Returns a call of each {@link Test} and {@link Example} of a class. */
  public Stream<DynamicTest> testsOf(Class<?> tests) {
    return Stream.of(tests.getDeclaredMethods())
        .filter(method ->
            method.isAnnotationPresent(Test.class) || method.isAnnotationPresent(Example.class))
        .map(Method::getName)
        .sorted()
        .map(name -> dynamicTest(name, () -> call(tests, name)));
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (!name.startsWith(packages)) {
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
