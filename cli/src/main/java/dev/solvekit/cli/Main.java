package dev.solvekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.cli.cover.CoverCommand;
import dev.solvekit.cli.cube.CubeCommand;
import dev.solvekit.cli.groups.GroupsCommand;
import dev.solvekit.cli.judge.GenerateCommand;
import dev.solvekit.cli.judge.JudgeCommand;
import dev.solvekit.cli.nonogram.NonogramCommand;
import dev.solvekit.cli.puzzle.PuzzleCommand;
import dev.solvekit.cli.route.RouteCommand;
import dev.solvekit.cli.shell.ExitStatus;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.shell.Terminal;
import dev.solvekit.cli.sudoku.SudokuCommand;
import dev.solvekit.cli.twisty.TwistyCommand;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the command line and hands over to a {@link Subcommand}. */
@Command(
    name = "solvekit",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    description = "Fast, exact solvers whose answers come with their proof.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  solvekit judge marble-escape board.txt --explain",
      "  solvekit groups pairs.csv --output groups.csv",
      "  solvekit sudoku --help"
    })
public final class Main {
  private static final List<Class<?>> COMMANDS = List.of(
      JudgeCommand.class,
      GenerateCommand.class,
      SudokuCommand.class,
      NonogramCommand.class,
      CoverCommand.class,
      PuzzleCommand.class,
      RouteCommand.class,
      GroupsCommand.class,
      CubeCommand.class,
      TwistyCommand.class);

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(Terminal.ofProcess(), arguments));
  }

  /** Runs one command line and returns its exit status. */
  public static int run(Terminal terminal, String... arguments) {
    Optional<String> lost = Options.lostToTheLocale(arguments);
    if (lost.isPresent()) {
      terminal.tell(lost.get());
      return ExitStatus.BAD_INPUT.code();
    }
    StringWriter help = new StringWriter();
    CommandLine parser = new CommandLine(new Main());
    commandsFor(arguments).forEach(parser::addSubcommand);
    return parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(new PrintWriter(help))
        .setErr(new PrintWriter(new OutputStreamWriter(terminal.err(), UTF_8), true))
        .setParameterExceptionHandler((error, unused) -> refuse(error, terminal))
        .setExecutionStrategy(parsed -> execute(parsed, help, terminal))
        .execute(arguments);
  }

  /** Reading a command's options by reflection is most of the start-up, so skip the others. */
  private static List<Class<?>> commandsFor(String[] arguments) {
    List<Class<?>> named = COMMANDS.stream()
        .filter(command -> arguments.length > 0 && nameOf(command).equals(arguments[0]))
        .toList();
    return named.isEmpty() ? COMMANDS : named;
  }

  private static String nameOf(Class<?> command) {
    return command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
  }

  private static int execute(ParseResult parsed, StringWriter help, Terminal terminal) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Subcommand.printing(help.toString()).execute(terminal).code();
    }
    List<CommandLine> path = parsed.asCommandLineList();
    CommandLine last = path.get(path.size() - 1);
    if (last.getCommand() instanceof Subcommand command) {
      return command.execute(terminal).code();
    }
    throw new ParameterException(
        last, "expected a command: " + String.join(", ", last.getSubcommands().keySet()));
  }

  private static int refuse(ParameterException error, Terminal terminal) {
    CommandSpec command = error.getCommandLine().getCommandSpec();
    String hint = error instanceof UnmatchedArgumentException unmatched
            && !unmatched.getSuggestions().isEmpty()
        ? "; did you mean " + unmatched.getSuggestions().get(0) + "?"
        : "";
    String name = command.qualifiedName();
    terminal.tell(name + ": " + error.getMessage() + hint + " (see " + name + " --help)");
    return ExitStatus.BAD_INPUT.code();
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"solvekit " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
