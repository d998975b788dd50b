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
import java.util.stream.IntStream;
import org.openjdk.jmh.infra.BenchmarkParams;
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
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs {@link Comparison}s and prints their table. The arguments are JMH's own: an area, or any
 * other pattern of benchmark names, and options. JMH's log goes to standard error.
 *
 * <p>It works in rounds of one fork for each method and input, so that a slow minute of the machine
 * widens the errors and does not fall on one side of a ratio. From the fourth round on, it runs
 * only the cases with an error of 20% or more. {@code -f N} asks for exactly N rounds of
 * everything.
 */
public final class Compare {
  private static final int MAX_ROUNDS = 15;

  private Compare() {}

  public static void main(String[] arguments) throws IOException, RunnerException {
    Path answers = Files.createTempDirectory("solvekit-answers");
    int status;
    try {
      RatioTable table = measure(new CommandLineOptions(arguments), answers);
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

  private static RatioTable measure(CommandLineOptions given, Path answers)
      throws IOException, RunnerException {
    // For each method and input, its forks so far.
    List<List<RunResult>> forks = new ArrayList<>();
    for (RunResult first : run(oneFork(given, answers))) {
      forks.add(new ArrayList<>(List.of(first)));
    }
    for (int round = 1; ; round++) {
      List<Timing> timings = new ArrayList<>();
      for (List<RunResult> ofOne : forks) {
        timings.add(Timing.of(ofOne, answers));
      }
      RatioTable table = RatioTable.of(timings);
      List<List<RunResult>> open = IntStream.range(0, forks.size())
          .filter(i -> given.getForkCount().hasValue() || table.needsMoreForks(timings.get(i)))
          .mapToObj(forks::get)
          .toList();
      if (open.isEmpty() || round >= given.getForkCount().orElse(MAX_ROUNDS)) {
        return table;
      }
      System.err.printf(
          "%n# After round %d, %d to run again:%n%s", round, open.size(), table.markdown());
      for (List<RunResult> ofOne : open) {
        ofOne.addAll(run(narrowed(oneFork(given, answers), ofOne.get(0).getParams())));
      }
    }
  }

  private static Collection<RunResult> run(ChainedOptionsBuilder builder) throws RunnerException {
    Options options = builder.build();
    return new Runner(options, log(options.verbosity().orElse(VerboseMode.NORMAL))).run();
  }

  /** Excludes all else, because a pattern to include would only add to those that were given. */
  private static ChainedOptionsBuilder narrowed(ChainedOptionsBuilder options, BenchmarkParams to) {
    to.getParamsKeys().forEach(key -> options.param(key, to.getParam(key)));
    return options.exclude("^(?!" + Pattern.quote(to.getBenchmark()) + "$)");
  }

  private static ChainedOptionsBuilder oneFork(CommandLineOptions given, Path answers) {
    // A benchmark's own flags go in @Fork(jvmArgsAppend), which these leave alone.
    List<String> properties = new ArrayList<>(given.getJvmArgsPrepend().orElse(List.of()));
    properties.add("-D" + Comparison.ANSWERS_PROPERTY + "=" + answers);
    ChainedOptionsBuilder options =
        new OptionsBuilder().parent(given).forks(1).shouldFailOnError(true);
    String data = System.getProperty(Comparison.DATA_PROPERTY);
    if (data != null) {
      properties.add("-D" + Comparison.DATA_PROPERTY + "=" + data);
    } else {
      benchmarkClasses().stream()
          .filter(type -> type.isAnnotationPresent(NeedsData.class))
          .forEach(type -> options.exclude(Pattern.quote(type.getName() + ".")));
    }
    return options.jvmArgsPrepend(properties.toArray(String[]::new));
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
