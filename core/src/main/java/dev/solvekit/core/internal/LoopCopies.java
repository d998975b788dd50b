package dev.solvekit.core.internal;

import static java.lang.invoke.MethodType.methodType;

import java.io.InputStream;
import java.lang.invoke.MethodHandles.Lookup;

/**
 * Gives each class of callback its own copy of a hot loop.
 *
 * <p>The JIT inlines a call only where it has seen at most two classes. In a process that uses
 * three kinds of callback, a loop that does little but call one runs at half its speed or less. A
 * copy is the loop's own bytecode, defined once more as a hidden class, and so is profiled and
 * compiled for one callback alone. That takes some milliseconds, so only long work should ask.
 *
 * <p>The loop's class must be top-level, have no state and no lambdas, and implement {@code L}.
 * Thread-safe.
 */
public final class LoopCopies<L> {
  private final Lookup access;
  private final Class<L> type;
  private final L original;

  private final ClassValue<L> copies = new ClassValue<>() {
    @Override
    protected L computeValue(Class<?> callback) {
      return newCopy();
    }
  };

  /** Takes a lookup from the package of the {@code original}. */
  public LoopCopies(Lookup access, Class<L> type, L original) {
    this.access = access;
    this.type = type;
    this.original = original;
  }

  /** Returns the loop that all callbacks share. */
  public L shared() {
    return original;
  }

  /** Returns the loop for callbacks of this one's class. */
  public L ownFor(Object callback) {
    return copies.get(callback.getClass());
  }

  /** Where classes cannot be read or defined, as in a native image, the original has to do. */
  private L newCopy() {
    Class<?> loop = original.getClass();
    try (InputStream bytecode = loop.getResourceAsStream(loop.getSimpleName() + ".class")) {
      if (bytecode == null) {
        return original;
      }
      Lookup copy = access.defineHiddenClass(bytecode.readAllBytes(), /* initialize= */ true);
      return type.cast(
          copy.findConstructor(copy.lookupClass(), methodType(void.class)).invoke());
    } catch (Throwable refused) {
      return original;
    }
  }
}
