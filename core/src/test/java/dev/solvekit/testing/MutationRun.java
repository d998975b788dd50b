package dev.solvekit.testing;

import java.lang.reflect.Method;
import java.util.List;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Spares PIT most of its time. PIT starts a new JVM after each mutant that hangs, and there lists
 * the tests by running them all, before any mutant is in place. This skips their bodies in that
 * pass. The passes that measure coverage and try mutants are left alone.
 */
public final class MutationRun implements InvocationInterceptor, AroundTryHook {
  static final boolean IS_ON = Boolean.getBoolean("solvekit.mutation");

  private static boolean isListingTests() {
    return IS_ON
        && StackWalker.getInstance()
            .walk(frames ->
                frames.anyMatch(frame -> frame.getClassName().endsWith(".MutationTestMinion")
                    && frame.getMethodName().equals("findTestsForTestClasses")));
  }

  private static void run(Invocation<Void> body) throws Throwable {
    if (isListingTests()) {
      body.skip();
    } else {
      body.proceed();
    }
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> body, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    run(body);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> body, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    run(body);
  }

  @Override
  public void interceptDynamicTest(
      Invocation<Void> body, DynamicTestInvocationContext test, ExtensionContext context)
      throws Throwable {
    run(body);
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public TryExecutionResult aroundTry(
      TryLifecycleContext context, TryExecutor body, List<Object> parameters) {
    return isListingTests()
        ? TryExecutionResult.satisfied(/* shouldPropertyFinishEarly= */ true)
        : body.execute(parameters);
  }
}
