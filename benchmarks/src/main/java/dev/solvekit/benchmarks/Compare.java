package dev.solvekit.benchmarks;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs {@link Comparison}s and prints their table. The arguments are JMH's own: an area, or any
 * other pattern of benchmark names, and options. JMH's log goes to standard error.
 */
public final class Compare {
  private Compare() {}

  public static void main(String[] arguments) throws IOException, RunnerException {
    Path answers = Files.createTempDirectory("solvekit-answers");
    int status;
    try {
      Collection<RunResult> results = run(new CommandLineOptions(arguments), answers);
      RatioTable table = RatioTable.of(Timing.allOf(results, answers));
      System.out.print(table.markdown());
      table.disagreements().forEach(System.err::println);
      status = table.disagreements().isEmpty() ? 0 : 1;
    } catch (CommandLineOptionException badOption) {
      System.err.println("compare: " + badOption.getMessage());
      status = 2;
    } catch (NoBenchmarksException none) {
      System.err.println("compare: no benchmark matches; the areas are " + areas());
      status = 2;
    } finally {
      MoreFiles.deleteRecursively(answers, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    System.exit(status);
  }

  private static Collection<RunResult> run(CommandLineOptions given, Path answers)
      throws RunnerException {
    // A benchmark's own flags go in @Fork(jvmArgsAppend), which these leave alone.
    List<String> properties = new ArrayList<>(given.getJvmArgsPrepend().orElse(List.of()));
    properties.add("-D" + Comparison.ANSWERS_PROPERTY + "=" + answers);
    ChainedOptionsBuilder options = new OptionsBuilder().parent(given).shouldFailOnError(true);
    String data = System.getProperty(Comparison.DATA_PROPERTY);
    if (data != null) {
      properties.add("-D" + Comparison.DATA_PROPERTY + "=" + data);
    } else {
      benchmarkClasses().stream()
          .filter(type -> type.isAnnotationPresent(NeedsData.class))
          .forEach(type -> options.exclude(Pattern.quote(type.getName() + ".")));
    }
    options.jvmArgsPrepend(properties.toArray(String[]::new));
    return new Runner(options.build(), log(given.verbosity().orElse(VerboseMode.NORMAL))).run();
  }

  private static List<String> areas() {
    return benchmarkClasses().stream()
        .map(type -> type.getPackageName().replace(Compare.class.getPackageName() + ".", ""))
        .distinct()
        .toList();
  }

  private static List<Class<?>> benchmarkClasses() {
    return BenchmarkList.defaultList().getAll(log(VerboseMode.SILENT), List.of()).stream()
        .map(BenchmarkListEntry::getUserClassQName)
        .distinct()
        .<Class<?>>map(Timing::load)
        .toList();
  }

  private static OutputFormat log(VerboseMode verbosity) {
    return OutputFormatFactory.createFormatInstance(System.err, verbosity);
  }
}
