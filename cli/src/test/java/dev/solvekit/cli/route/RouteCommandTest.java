package dev.solvekit.cli.route;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.solvekit.cli.Run;
import dev.solvekit.testing.OutsideData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class RouteCommandTest {
  private static final String PLAIN = "..#.\n..#.\n....\n";
  private static final String MOVING_AI = "type octile\nheight 3\nwidth 4\nmap\n.GT.\nS.@.\n....\n";
  private static final String ACROSS = "route --from 0,0 --to 0,3";

  @TempDir
  Path folder;

  @Test
  void fromAndTo_printTheLengthAndTheCells() {
    assertThat(Run.of(ACROSS, PLAIN))
        .isEqualTo(Run.answering("7\n0,0 1,0 2,0 2,1 2,2 2,3 1,3 0,3\n"));
    assertThat(Run.of(ACROSS + " --diagonals", PLAIN).out()).startsWith("6.414214\n0,0 1,");
    assertThat(Run.of("route --from 1,1 --to 1,1", PLAIN)).isEqualTo(Run.answering("0\n1,1\n"));
    assertThat(Run.of(ACROSS, ".#..")).isEqualTo(Run.answering("-1\n"));
    assertThat(Run.of(ACROSS, "...#")).isEqualTo(Run.answering("-1\n"));
    assertThat(Run.of(ACROSS + " --max-nodes 1", PLAIN).status()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        MOVING_AI,
        "\r\n . . # . \r\n.\t. # .\r\n\r\n....",
        "Width 4\nHeight 3\nmap\n..W.\n..O.\n...."
      })
  void otherFormsOfTheMap_giveTheSameRoute(String map) {
    assertThat(Run.of(ACROSS, map)).isEqualTo(Run.of(ACROSS, PLAIN));
  }

  @Test
  void badMaps_areRefusedWithTheirPlace() {
    assertThat(Run.of(ACROSS, "....\n..S."))
        .isEqualTo(Run.refusing("<stdin>:2:3: expected a cell, one of .#, found 'S'"));
    assertThat(Run.of(ACROSS, "####\n#  ##"))
        .isEqualTo(Run.refusing("<stdin>:2:2: expected a cell, one of .#, found ' '"));
    assertThat(Run.of(ACROSS, "....\n...").err()).startsWith("<stdin>:2:1: expected 4 cells");
    assertThat(Run.of(ACROSS, MOVING_AI.replace("....\n", "")))
        .isEqualTo(Run.refusing("<stdin>:2:8: the header says 3 rows, but the map has 2"));
    assertThat(Run.of(ACROSS, MOVING_AI.replace('4', '5')).err()).contains("5 columns");
    assertThat(Run.of(ACROSS, "").err()).contains("expected a map");
  }

  @Test
  void badOptions_areRefused() {
    assertThat(Run.of("route --from 0,0", PLAIN).err()).contains("--from and --to");
    assertThat(Run.of(ACROSS + " --scenarios x", PLAIN).err()).contains("either");
    assertThat(Run.of("route --scenarios -", PLAIN).err()).contains("both be standard input");
    assertThat(Run.of("route --from 0 --to 0,0", PLAIN).err()).contains("not '0'");
    assertThat(Run.of("route --from 0,2 --to 0,0", PLAIN))
        .isEqualTo(Run.refusing("solvekit: --from 0,2 is a wall"));
    assertThat(Run.of("route --from 0,0 --to 3,0", PLAIN).err()).contains("rows are 0 to 2");
  }

  @Test
  void svg_drawsTheRoute() throws IOException {
    Path picture = folder.resolve("route.svg");

    assertThat(Run.of(ACROSS + " --svg " + picture, PLAIN).status()).isEqualTo(0);
    assertThat(Files.readString(picture)).contains("length 7");
  }

  @Test
  void scenarios_answerEachLineThatCanBe() throws IOException {
    Path map = Files.writeString(folder.resolve("a.map"), MOVING_AI);

    Run run = Run.of("route " + map + " --scenarios -", """
        version 1
        0\tmy maps/a.map\t4\t3\t0\t0\t3\t0\t6.41
        0 a.map 4 3 0 0 2 0 0
        0 a.map 3 4 0 0 1 0 1
        0 a.map 4 3 2 0 1 0 1
        0 a.map 4 3 0 0 4 0 1
        0 a.map 4 3 0 0 1
        """);

    assertThat(run.out()).isEqualTo("6.414214\n-1\n" + "invalid\n".repeat(4));
    assertThat(run.err())
        .containsMatch("(?s):4:9: .*width 3.*:5:1: .*a wall.*:6:17: .*an x.*:7:1: .*9 fields");
    assertThat(run.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "maps/16room_000",
        "maps/Aftershock",
        "maps/Berlin_0_512",
        "maps/brc202d",
        "maps/den520d",
        "maps/maze512-1-0",
        "maps/random512-25-0",
        "search/arena",
        "search/maze512-32-9"
      })
  void scenarios_giveEveryPublishedLength(String name) {
    Path map = OutsideData.path(name + ".map");
    List<String> queries = OutsideData.lines(name + ".map.scen").stream()
        .filter(line -> line.contains("\t"))
        .toList();

    List<String> lengths = Run.of("route " + map + " --scenarios " + map + ".scen", "")
        .out()
        .lines()
        .toList();

    assertThat(lengths).hasSize(queries.size());
    assertThat(queries).isNotEmpty();
    for (int i = 0; i < queries.size(); i++) {
      String query = queries.get(i);
      double published = Double.parseDouble(query.substring(query.lastIndexOf('\t') + 1));
      assertWithMessage(query)
          .that(Double.parseDouble(lengths.get(i)))
          .isWithin(published < 1000 ? 0.001 : 0.01)
          .of(published);
    }
  }
}
