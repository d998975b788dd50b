package dev.solvekit.cli.fuzz;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.solvekit.cli.fuzz.Parser.example;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.google.common.base.Splitter;
import dev.solvekit.cli.Run;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes give each command that reads a file an answer, a refusal or a stop: never a bug. */
@Tag("fuzz")
final class CommandsFuzzTest {
  private record Command(String line, String sample) {}

  private static final String SHORT = " --max-nodes 300";
  private static final String SUDOKU = example("sudoku.txt");

  private static final List<Command> COMMANDS = List.of(
      judge("sudoku"),
      judge("friend-network"),
      judge("gerrymandering"),
      judge("stacking-game"),
      judge("downhill"),
      judge("cubing"),
      judge("marble-escape"),
      judge("janggi-elephant"),
      puzzle("rush-hour"),
      puzzle("klotski"),
      puzzle("tilt"),
      puzzle("ricochet"),
      new Command("sudoku solve" + SHORT, SUDOKU),
      new Command("sudoku rate --explain" + SHORT, "Title\n" + SUDOKU.replace('0', '-')),
      new Command(
          "sudoku count --killer" + SHORT,
          "abcdefghi".repeat(9) + " a=45,b=45,c=45,d=45,e=45,f=45,g=45,h=45,i=45\n"),
      new Command("sudoku count" + SHORT, "id,puzzle\n7," + SUDOKU.replaceAll("\\s", "") + "\n"),
      new Command(
          "sudoku hint" + SHORT,
          "Grid 01\n1 . | . 4\n. . | 1 .\n----+----\n. 1 | . .\n4 . | . 1\n"),
      new Command(
          "sudoku grade" + SHORT, ",,,,,,,,\n" + SUDOKU.replace(' ', ',').replace("0", "")),
      new Command("nonogram --count" + SHORT, example("boat.non")),
      new Command("cover --limit 5" + SHORT, example("timetable.dlx")),
      new Command("route --from 0,0 --to 2,2 --diagonals" + SHORT, example("route.txt")),
      new Command(
          "route --from 0,0 --to 0,1" + SHORT, "type octile\nheight 1\nwidth 3\nmap\n..T\n"),
      new Command("twisty depths -" + SHORT, example("wheels.tws")),
      new Command("twisty solve pyraminx" + SHORT, example("pyraminx-scrambles.txt")),
      new Command("cube apply", example("cube-moves.txt")),
      new Command(
          "cube solve --tables small" + SHORT,
          "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBU\n"),
      new Command("groups", example("pairs.csv")),
      new Command(
          "groups --id 1 --columns 2,3 --score 4 --min-score 0.5 --max-degree 4 --integers --hubs 2",
          "a,x,1.0,0.9\nb,x,,1\nc,y,1,0.2\n"),
      new Command("groups --threads 1 --fold --columns 1,3", "a;\"b;\"\"\";c\r\nd;e;A\r\n"),
      new Command("groups --threads 1 --for-spreadsheet", "name,group,size\na,a,2\nb,a,2\n"));

  private static Command judge(String problem) {
    return new Command("judge " + problem + " --explain" + SHORT, example(problem + ".txt"));
  }

  private static Command puzzle(String kind) {
    return new Command("puzzle " + kind + " --explain" + SHORT, example(kind + ".txt"));
  }

  static Stream<byte[]> samples() {
    return IntStream.range(0, COMMANDS.size())
        .mapToObj(
            number -> Selection.encode(number, COMMANDS.get(number).sample().getBytes(UTF_8)));
  }

  @MethodSource("samples")
  @Timeout(60)
  @FuzzTest
  void run_anyBytes(byte[] data) {
    Selection<Command> input = Selection.decode(COMMANDS, data);
    String line = input.target().line();
    Run run = Run.of(input.bytes(), Splitter.on(' ').splitToList(line).toArray(String[]::new));

    assertWithMessage("%s said %s", line, run.err()).that(run.status()).isAnyOf(0, 2, 3);
    if (run.status() == 2) {
      assertWithMessage(line)
          .that(run.err())
          .containsMatch("(?m)^(<stdin>:|solvekit: --(from|to) )");
    }
  }
}
