package dev.solvekit.cli.groups;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.cli.Run;
import dev.solvekit.cli.project.Project;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of {@code docs/groups.md}, in order, and holds them to what it shows. */
final class ManualPageTest {
  private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (.*)\n((?:[^$`].*\n)*)");
  private static final Pattern ASSIGNMENT = Pattern.compile("(\\w+)='(.*)'");
  private static final String QUIET = " 2>/dev/null";

  private final Map<String, String> variables = new HashMap<>();

  @TempDir
  Path folder;

  @Test
  void eachCommand_printsWhatThePageShows() {
    List<MatchResult> commands = COMMAND
        .matcher(Project.read(Project.ROOT.resolve("docs/groups.md")))
        .results()
        .toList();
    assertThat(commands).isNotEmpty();
    for (MatchResult command : commands) {
      assertWithMessage(command.group(1)).that(run(command.group(1))).isEqualTo(command.group(2));
    }
  }

  private String run(String line) {
    var assignment = ASSIGNMENT.matcher(line);
    if (assignment.matches()) {
      variables.put("$" + assignment.group(1), assignment.group(2));
      return "";
    }
    String[] words = Arrays.stream(line.replace(QUIET, "").split(" "))
        .flatMap(word -> Arrays.stream(variables.getOrDefault(word, word).split(" ")))
        .map(this::located)
        .toArray(String[]::new);
    if (words[0].equals("cat")) {
      return Project.read(Path.of(words[1]));
    }
    assertThat(words[0]).isEqualTo("./solvekit");
    Run run = Run.of("".getBytes(UTF_8), Arrays.copyOfRange(words, 1, words.length));
    assertWithMessage(run.err()).that(run.status()).isEqualTo(0);
    return ((line.endsWith(QUIET) ? "" : run.err()) + run.out()).replace(Project.ROOT + "/", "");
  }

  private String located(String word) {
    return word.endsWith(".csv")
        ? (word.startsWith("examples/") ? Project.ROOT : folder).resolve(word).toString()
        : word;
  }
}
