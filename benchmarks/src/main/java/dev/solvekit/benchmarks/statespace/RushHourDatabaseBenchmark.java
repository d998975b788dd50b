package dev.solvekit.benchmarks.statespace;

import com.google.common.base.Splitter;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.NeedsData;
import java.util.List;
import java.util.stream.IntStream;

/** The same contenders on evenly spaced boards of Michael Fogleman's database. */
@Case("Rush Hour, 200 boards of Fogleman's database")
@NeedsData
public class RushHourDatabaseBenchmark extends RushHourBenchmark {
  @Override
  List<String> boards() {
    List<String> lines = dataLines("search/rush-hour-database.txt");
    return IntStream.range(0, BOARDS)
        .mapToObj(i ->
            Splitter.on(' ').splitToList(lines.get(i * lines.size() / BOARDS)).get(1))
        .toList();
  }
}
