package dev.solvekit.benchmarks.judge;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.simulation.cube.Face;
import dev.solvekit.simulation.problems.Cubing;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** From each case's line of moves to its upper face. */
@Case("cubing, 100 cases of 1,000 moves")
public class CubingBenchmark extends Comparison {
  private static final String FACES = "URFDLB";
  private static final String COLOURS = "wbrygo";

  /** By face, the four strips round it; a clockwise turn takes each to the next. */
  private static final int[][][] STRIPS = {
    {{18, 19, 20}, {36, 37, 38}, {45, 46, 47}, {9, 10, 11}},
    {{2, 5, 8}, {51, 48, 45}, {29, 32, 35}, {20, 23, 26}},
    {{6, 7, 8}, {9, 12, 15}, {29, 28, 27}, {44, 41, 38}},
    {{24, 25, 26}, {15, 16, 17}, {51, 52, 53}, {42, 43, 44}},
    {{0, 3, 6}, {18, 21, 24}, {27, 30, 33}, {53, 50, 47}},
    {{0, 1, 2}, {42, 39, 36}, {35, 34, 33}, {11, 14, 17}}
  };

  private List<String> cases = List.of();

  @Setup
  public void drawCases() {
    Random random = new Random(1);
    cases = Stream.generate(() -> random
            .ints(1000, 0, 12)
            .mapToObj(move -> FACES.charAt(move / 2) + (move % 2 == 0 ? "+" : "-"))
            .collect(Collectors.joining(" ")))
        .limit(100)
        .toList();
  }

  @Benchmark
  public List<String> ours() {
    return answer(cases.stream()
        .map(moves -> Cubing.apply(Cubing.parse(moves)).face(Face.UP).format())
        .toList());
  }

  @Benchmark
  @Peer("textbook")
  public List<String> textbook() {
    return answer(cases.stream().map(CubingBenchmark::upperFace).toList());
  }

  private static String upperFace(String moves) {
    char[] cube = new char[54];
    for (int face = 0; face < 6; face++) {
      Arrays.fill(cube, 9 * face, 9 * face + 9, COLOURS.charAt(face));
    }
    for (StringTokenizer tokens = new StringTokenizer(moves); tokens.hasMoreTokens(); ) {
      String move = tokens.nextToken();
      int face = FACES.indexOf(move.charAt(0));
      int quarters = move.charAt(1) == '+' ? 1 : 3;
      cycle(cube, 9 * face, 9 * face + 2, 9 * face + 8, 9 * face + 6, quarters);
      cycle(cube, 9 * face + 1, 9 * face + 5, 9 * face + 7, 9 * face + 3, quarters);
      int[][] strips = STRIPS[face];
      for (int i = 0; i < 3; i++) {
        cycle(cube, strips[0][i], strips[1][i], strips[2][i], strips[3][i], quarters);
      }
    }
    return new String(cube, 0, 3) + "\n" + new String(cube, 3, 3) + "\n" + new String(cube, 6, 3);
  }

  private static void cycle(char[] cube, int a, int b, int c, int d, int quarters) {
    int next = quarters == 1 ? b : d;
    int previous = quarters == 1 ? d : b;
    char first = cube[a];
    cube[a] = cube[previous];
    cube[previous] = cube[c];
    cube[c] = cube[next];
    cube[next] = first;
  }
}
