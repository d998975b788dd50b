package dev.solvekit.cli.shell;

import java.util.List;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** Lets a repeatable option take {@code --}, and after {@code =} what looks like an option. */
public final class AnyText implements IParameterPreprocessor {
  @Override
  @SuppressWarnings("JdkObsolete") // The stack is picocli's.
  public boolean preprocess(
      Stack<String> arguments, CommandSpec command, ArgSpec option, Map<String, Object> info) {
    boolean isOurs = !arguments.isEmpty()
        && ("=".equals(info.get("separator")) || arguments.peek().equals("--"));
    if (isOurs) {
      List<String> values = option.getValue();
      values.add(arguments.pop());
    }
    return isOurs;
  }
}
