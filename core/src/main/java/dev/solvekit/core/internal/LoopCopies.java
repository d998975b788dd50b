package dev.solvekit.core.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Throwables.throwIfUnchecked;
import static java.lang.invoke.MethodType.methodType;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each class of callback its own copy of a hot loop.
 *
 * <p>The JIT inlines a call only where it has seen at most two classes. In a process that uses
 * three kinds of callback, a loop that does little but call one runs at half its speed or less. A
 * copy is the loop's own bytecode, defined once more as a hidden class, and so is profiled and
 * compiled for one callback alone. That takes some milliseconds, so only long work should ask.
 *
 * <p>The loop's class must be top-level, have no state and no lambdas, and implement {@code L} with
 * a constructor that is not private and takes nothing. Thread-safe.
 */
public final class LoopCopies<L> {
  private final Lookup access;
  private final Class<L> type;
  private final L original;

  private final Copies copies = new Copies();

  /**
   * Takes a lookup from the package of the {@code original}.
   *
   * @throws IllegalArgumentException if the lookup may not define classes there
   */
  public LoopCopies(Lookup access, Class<L> type, L original) {
    checkArgument(
        access.hasFullPrivilegeAccess()
            && access.lookupClass().getPackage().equals(original.getClass().getPackage()),
        "%s cannot define a copy of %s",
        access,
        original.getClass());
    this.access = access;
    this.type = type;
    this.original = original;
  }

  /** Returns the loop that all callbacks share. */
  public L shared() {
    return original;
  }

  /** Returns the loop for callbacks of these classes, in this order. Null stands for none. */
  public L ownFor(@Nullable Object... callbacks) {
    return copiesFor(callbacks).loop.get();
  }

  /**
   * Returns the loop for the classes of {@code callbacks} and a {@code constant} of few values. A
   * copy that keeps {@link #constantOf} itself in a static final field is compiled for that value
   * alone.
   */
  public L ownWith(Record constant, @Nullable Object... callbacks) {
    return copiesFor(callbacks).byConstant.computeIfAbsent(constant, this::newCopy);
  }

  private Copies copiesFor(@Nullable Object... callbacks) {
    Copies found = copies;
    for (Object callback : callbacks) {
      found = found.get(callback == null ? Void.class : callback.getClass());
    }
    return found;
  }

  /** Returns the constant of the class that made {@code loop}, or null if it was given none. */
  public static <C extends Record> @Nullable C constantOf(Lookup loop, Class<C> type) {
    try {
      return MethodHandles.classData(loop, ConstantDescs.DEFAULT_NAME, type);
    } catch (IllegalAccessException refused) {
      throw new IllegalArgumentException(loop + " is not the loop's own lookup", refused);
    }
  }

  /**
   * Where classes cannot be read or defined, as in a native image, the original has to do. Any
   * other failure is a fault of the loop's class, and is thrown.
   */
  private L newCopy(@Nullable Record constant) {
    Class<?> loop = original.getClass();
    try (InputStream bytecode = loop.getResourceAsStream(loop.getSimpleName() + ".class")) {
      if (bytecode == null) {
        return original;
      }
      byte[] bytes = bytecode.readAllBytes();
      Lookup copy = constant == null
          ? access.defineHiddenClass(bytes, /* initialize= */ true)
          : access.defineHiddenClassWithClassData(bytes, constant, /* initialize= */ true);
      return type.cast(
          copy.findConstructor(copy.lookupClass(), methodType(void.class)).invoke());
    } catch (IOException | UnsupportedOperationException | SecurityException unavailable) {
      return original;
    } catch (Throwable broken) {
      throwIfUnchecked(broken);
      throw new LinkageError("cannot copy " + loop, broken);
    }
  }

  /** A trie with a level for each callback. It keeps no user's class from being unloaded. */
  private final class Copies extends ClassValue<Copies> {
    final Supplier<L> loop = Suppliers.memoize(() -> newCopy(null));
    final Map<Record, L> byConstant = new ConcurrentHashMap<>();

    @Override
    protected Copies computeValue(Class<?> callback) {
      return new Copies();
    }
  }
}
