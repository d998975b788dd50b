package dev.solvekit.cli.shell;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.solvekit.cli.Run;
import dev.solvekit.core.Cell;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Option;

final class ShellTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  /** Prints the row of the cell on each line, and gives up on negative ones. */
  static final class Rows extends Subcommand {
    @Option(names = "--threads")
    int threads = 1;

    @Option(names = "--file")
    String file = "-";

    @Override
    protected void run(Shell shell) {
      shell.read(
          file,
          input -> PuzzleBatch.answerLines(shell, input, Threads.of(threads), line -> {
            int row = line.parse(Cell::parse).row();
            if (row < 0) {
              throw StoppedException.of(StopReason.NODES);
            }
            return Integer.toString(row);
          }));
    }
  }

  private Terminal terminal(String input, OutputStream out, boolean isWatched) {
    return new Terminal(
        new ByteArrayInputStream(input.getBytes(UTF_8)),
        out,
        new PrintStream(err, true, UTF_8),
        isWatched);
  }

  private Run run(String input, String... options) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    err.reset();
    ExitStatus status =
        CommandLine.populateCommand(new Rows(), options).execute(terminal(input, out, false));
    return new Run(status.code(), out.toString(UTF_8), err.toString(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "3"})
  void batch_answersTheRestAroundBadAndStoppedPuzzles(String threads) {
    assertThat(run("(1, 0)\n\n  (2; 0)\n(-1, 0)\n(4, 0)", "--threads", threads))
        .isEqualTo(new Run(2, "1\ninvalid\nstopped\n4\n", """
            <stdin>:3:5: expected ',', found ';'
            <stdin>:4:1: stopped: the nodes of --max-nodes are spent
            """));
    assertThat(run("(-1, 0)", "--threads", threads).status()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "3"})
  void batch_keepsTheOrderAndAllAnswersBeforeUnreadableInput(String threads) {
    String cells = IntStream.range(0, 20_000).mapToObj(i -> "(" + i + ",0)\n").collect(joining());

    Run run = run(cells + "\0", "--threads", threads);

    assertThat(run.out()).isEqualTo(cells.replace("(", "").replace(",0)", ""));
    assertThat(run.err()).startsWith("<stdin>:20001:1: expected text");
  }

  @Test
  void outputFile_appearsWholeOrNotAtAll(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");

    assertThat(run("(1, 0)\n\0", "--output", file.toString()).status()).isEqualTo(2);
    assertThat(Files.readString(file)).isEqualTo("old");
    assertThat(run("(1, 0)", "--output", file.toString())).isEqualTo(Run.answering(""));
    assertThat(Files.readString(file)).isEqualTo("1\n");
    assertThat(folder.toFile().list()).asList().containsExactly("out");
  }

  @Test
  void filesThatCannotBeUsed_areNamed(@TempDir Path folder) {
    Path missing = folder.resolve("no/such");

    assertThat(run("", "--file", missing.toString()))
        .isEqualTo(Run.refusing(missing + ": no such file or folder"));
    assertThat(run("", "--file", folder.toString()))
        .isEqualTo(Run.refusing(folder + ": expected a file, found a folder"));
    assertThat(run("", "--output", missing.toString()))
        .isEqualTo(new Run(1, "", missing + ": cannot write: no such file or folder\n"));
  }

  @Test
  void aClosedPipe_endsQuietlyButAFullDiskDoesNot() throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (OutputStream unread = Channels.newOutputStream(pipe.sink())) {
      assertThat(new Rows().execute(terminal("(1, 0)", unread, false)).code()).isEqualTo(0);
    }
    assertThat(err.size()).isEqualTo(0);

    OutputStream full = new OutputStream() {
      @Override
      public void write(int oneByte) throws IOException {
        throw new IOException("No space left on device");
      }
    };
    assertThat(new Rows().execute(terminal("(1, 0)", full, false)).code()).isEqualTo(1);
    assertThat(err.toString(UTF_8)).isEqualTo("<stdout>: cannot write: No space left on device\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void progress_showsOnATerminalOnlyAndLeavesNoTrace(boolean isWatched) {
    AtomicLong nanos = new AtomicLong();
    Progress progress = new Progress(terminal("", err, isWatched), nanos::get);
    progress.show(1, 4);
    assertThat(err.size()).isEqualTo(0);

    nanos.set(2_000_000_000);
    progress.show(1, 2);
    progress.close();

    assertThat(err.toString(UTF_8)).matches(isWatched ? "(?s).*50%.*\r\033\\[K" : "");
  }
}
