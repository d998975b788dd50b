package dev.solvekit.cli.shell;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solvekit.cli.Main;
import dev.solvekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Links, owners, descriptors and full disks, which take a real file system and a real shell. */
@EnabledOnOs(OS.LINUX)
final class OutputTest {
  private static final String GROUPS = "name,group,size\na,a,2\nb,a,2\n";

  @TempDir
  Path folder;

  private static Run groupsTo(Path output) {
    return Run.of("a,b".getBytes(UTF_8), "groups", "--output", output.toString());
  }

  /** Runs a script in which {@code solvekit} is the command, and returns all that it prints. */
  private String sh(String script) throws IOException {
    Files.writeString(folder.resolve("pairs"), "a,b\n");
    String command = "solvekit() { \"$JAVA\" -XX:TieredStopAtLevel=1"
        + " --add-opens java.base/java.io=ALL-UNNAMED " + Main.class.getName() + " \"$@\"; }; ";
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", command + script)
        .directory(folder.toFile())
        .redirectErrorStream(true);
    shell
        .environment()
        .putAll(Map.of(
            "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "CLASSPATH", System.getProperty("java.class.path"),
            "LC_ALL", "C"));
    return new String(shell.start().getInputStream().readAllBytes(), UTF_8);
  }

  @Test
  void links_areFollowedEvenToAFileThatIsNotThereYet() throws IOException {
    Files.createDirectory(folder.resolve("days"));
    Files.createSymbolicLink(folder.resolve("days/latest"), Path.of("monday"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("days/latest"));

    assertThat(groupsTo(link)).isEqualTo(Run.answering(""));
    assertThat(Files.isSymbolicLink(link)).isTrue();
    assertThat(Files.readString(folder.resolve("days/monday"))).isEqualTo(GROUPS);

    Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
    assertThat(groupsTo(circle))
        .isEqualTo(new Run(1, "", circle + ": cannot write: its links go round in a circle\n"));
  }

  @Test
  void ownerAndMode_stay() throws IOException {
    assumeTrue(Files.getAttribute(folder, "unix:uid").equals(0), "only root gives files away");
    Path file = Files.createFile(folder.resolve("out"));
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 4321);
    Files.setAttribute(file, "unix:mode", 0b110_111_111_100);
    Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");

    assertThat(groupsTo(file).status()).isEqualTo(0);
    assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
    assertThat(Files.readString(file)).isEqualTo(GROUPS);
  }

  @Test
  void streamsThatTheShellOpened_areWrittenWhereTheyStand() throws IOException {
    assertThat(sh("""
            ln -s /dev/stdout link
            { echo before; solvekit groups pairs -o link; echo between
              solvekit groups pairs -o /proc/self/fd/3 3>&1 >/dev/null; echo after; } >log
            cat log""")).isEqualTo("before\n" + GROUPS + "between\n" + GROUPS + "after\n");
  }

  @Test
  void twoOutputsOnOneFile_areRefused() throws IOException {
    Path both = folder.resolve("both");
    Path link = Files.createSymbolicLink(folder.resolve("link"), both);
    String problem = " would get two outputs, and one would be lost; give each a file of its own";

    assertThat(Run.of("cube apply --svg " + link + " --output " + both, "R"))
        .isEqualTo(Run.refusing("solvekit: " + link + problem));
    assertThat(folder.toFile().list()).asList().containsExactly("link");
    assertThat(sh("echo R | solvekit cube apply --svg both >both; echo $?"))
        .isEqualTo("solvekit: both" + problem + "\n2\n");
    assertThat(Run.of("cube apply --svg /dev/null --output /dev/null", "R").status())
        .isEqualTo(0);
  }

  @Test
  void helpOnAFullDisk_isStatus1() throws IOException {
    assertThat(sh("solvekit --help >/dev/full; echo $?"))
        .isEqualTo("<stdout>: cannot write: No space left on device\n1\n");
  }

  @Test
  void anArgumentThatTheLocaleLoses_isNamed() throws IOException {
    assertThat(sh("solvekit groups pairs --null $(printf 'N\\303\\234LL'); echo $?"))
        .matches("solvekit: the argument 'N..LL' has .* such as LC_ALL=C.UTF-8\n2\n");
  }

  @Test
  void aFailedWriteOfEitherOutput_isStatus1AndLeavesNeither() {
    Path file = folder.resolve("out");
    Run full = new Run(1, "", "/dev/full: cannot write: No space left on device\n");

    assertThat(Run.of("cube apply --svg /dev/full --output " + file, "R")).isEqualTo(full);
    assertThat(Run.of("cube apply --output /dev/full --svg " + file, "R")).isEqualTo(full);
    assertThat(folder.toFile().list()).isEmpty();
  }
}
