package dev.solvekit.benchmarks.statespace;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.statespace.problems.RushHour;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Each contender goes from the text of a board to its fewest moves. */
@Case("Rush Hour, 200 random boards of 8 moves or more")
public class RushHourBenchmark extends Comparison {
  static final int BOARDS = 200;

  private List<String> boards = List.of();

  @Setup
  public void prepare() {
    OtherPuzzles.load();
    boards = boards();
  }

  List<String> boards() {
    Random random = new Random(1);
    return Stream.generate(() -> randomBoard(random))
        .filter(board -> BitboardRushHour.fewestMoves(board) >= 8)
        .limit(BOARDS)
        .toList();
  }

  private static String randomBoard(Random random) {
    char[] cells = ("o".repeat(12) + "AA" + "o".repeat(22)).toCharArray();
    char letter = 'B';
    for (int tries = 0; tries < 100 && letter <= 'L'; tries++) {
      int length = random.nextInt(4) == 0 ? 3 : 2;
      int lane = random.nextInt(6);
      int place = random.nextInt(7 - length);
      boolean upright = lane == 2 || random.nextBoolean();
      int[] covered = IntStream.range(place, place + length)
          .map(along -> upright ? along * 6 + lane : lane * 6 + along)
          .toArray();
      if (Arrays.stream(covered).allMatch(cell -> cells[cell] == 'o')) {
        for (int cell : covered) {
          cells[cell] = letter;
        }
        letter++;
      }
    }
    return new String(cells);
  }

  @Benchmark
  public List<Integer> ours() {
    return answer(boards.stream()
        .map(board -> RushHour.parse(board).solve().orElseThrow().length())
        .toList());
  }

  @Benchmark
  @Peer("hand-written bitboard BFS")
  public List<Integer> bitboard() {
    return answer(boards.stream().map(BitboardRushHour::fewestMoves).toList());
  }
}
