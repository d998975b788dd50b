package dev.solvekit.benchmarks.pathfinding;

import static java.lang.Integer.parseInt;

import com.google.common.base.Splitter;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.NeedsData;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Sturtevant's maps, each with the queries of its scenario file. */
@Case("Moving AI queries")
@NeedsData
@SuppressWarnings("NullAway.Init") // JMH sets the parameter.
public class MovingAiBenchmark extends Queries {
  private static final int HEADER_LINES = 4;

  @Param({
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
  public String map;

  @Setup
  public void setUp() {
    List<String> lines = dataLines(map + ".map");
    prepare(
        CharGrid.copyOf(lines.subList(HEADER_LINES, lines.size())).where(".").complement());
    dataLines(map + ".map.scen").stream()
        .skip(1)
        .map(Splitter.on('\t')::splitToList)
        .forEach(fields -> queries.add(new Query(
            Cell.of(parseInt(fields.get(5)), parseInt(fields.get(4))),
            Cell.of(parseInt(fields.get(7)), parseInt(fields.get(6))))));
  }
}
