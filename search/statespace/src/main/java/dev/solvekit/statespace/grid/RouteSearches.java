package dev.solvekit.statespace.grid;

import dev.solvekit.statespace.RouteSearch;
import dev.solvekit.statespace.graph.Space;
import java.lang.reflect.Constructor;

/**
 * Makes a {@link RouteSearch} from this package. Its constructor takes an unexported type, so it
 * cannot be public, and Java has no access for a module alone.
 */
final class RouteSearches {
  private static final Constructor<?> CONSTRUCTOR = constructor();

  private RouteSearches() {}

  @SuppressWarnings("unchecked") // The constructor keeps the types of its space.
  static <S, M> RouteSearch<S, M> of(Space<S, M> space) {
    try {
      return (RouteSearch<S, M>) CONSTRUCTOR.newInstance(space);
    } catch (ReflectiveOperationException broken) {
      throw new LinkageError("cannot make a RouteSearch", broken);
    }
  }

  private static Constructor<?> constructor() {
    try {
      Constructor<?> constructor = RouteSearch.class.getDeclaredConstructor(Space.class);
      constructor.setAccessible(true);
      return constructor;
    } catch (NoSuchMethodException missing) {
      throw new LinkageError("cannot make a RouteSearch", missing);
    }
  }
}
