package dev.solvekit.testing;

import net.jqwik.api.Example;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Applies {@code -Dsolvekit.seed} and {@code -Dsolvekit.tries} to every jqwik property, but runs an
 * example once.
 */
public final class PropertySettings implements AroundPropertyHook {
  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    String seed = System.getProperty("solvekit.seed");
    if (seed != null) {
      context.attributes().setSeed(seed);
    }
    String tries = System.getProperty("solvekit.tries");
    if (tries != null && !context.targetMethod().isAnnotationPresent(Example.class)) {
      context.attributes().setTries(Integer.parseInt(tries));
    }
    return property.execute();
  }
}
