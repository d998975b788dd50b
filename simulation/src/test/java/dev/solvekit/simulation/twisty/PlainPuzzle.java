package dev.solvekit.simulation.twisty;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A small random puzzle, solved the obvious way. A position has 10 * piece + orientation a place.
 */
final class PlainPuzzle {
  /** In place of an orientation, for a piece whose own does not matter. */
  static final int FREE = 9;

  final int[] sizes;
  final int[] orientations;
  final List<Integer> solved = new ArrayList<>();

  /** By name: for each place, the place that it receives from, and the twist of what leaves it. */
  final Map<String, int[][]> moves = new LinkedHashMap<>();

  PlainPuzzle(Random random) {
    boolean twoSets = random.nextBoolean();
    sizes = random.ints(twoSets ? 2 : 1, 2, twoSets ? 5 : 7).toArray();
    orientations = IntStream.of(sizes)
        .map(size ->
            1 + random.nextInt(twoSets ? (size < 4 ? 2 : 1) : (size < 5 ? 3 : size < 6 ? 2 : 1)))
        .toArray();
    for (int set = 0; set < sizes.length; set++) {
      boolean identical = random.nextInt(3) == 0;
      int freePiece = orientations[set] > 1 ? random.nextInt(12) : -1;
      for (int place = 0; place < sizes[set]; place++) {
        int piece = identical ? random.nextInt(sizes[set] / 2 + 1) : place;
        solved.add(10 * piece + (piece == freePiece ? FREE : random.nextInt(orientations[set])));
      }
    }
    for (int move = random.nextInt(4); move >= 0; move--) {
      moves.put("ABCD".substring(move, move + 1), randomMove(random));
    }
  }

  private int[][] randomMove(Random random) {
    int[] sources = IntStream.range(0, solved.size()).toArray();
    int[] twists = new int[sources.length];
    for (int set = 0; set < sizes.length; set++) {
      List<Integer> cycle = new ArrayList<>(placesOf(set).boxed().toList());
      Collections.shuffle(cycle, random);
      int length = random.nextInt(sizes[set] + 1);
      for (int i = 0; i < length; i++) {
        sources[cycle.get(i)] = cycle.get((i + 1) % length);
        twists[cycle.get(i)] = random.nextInt(orientations[set]);
      }
    }
    return new int[][] {sources, twists};
  }

  IntStream placesOf(int set) {
    return IntStream.range(set * sizes[0], set * sizes[0] + sizes[set]);
  }

  String toTws() {
    StringBuilder text = new StringBuilder();
    for (int set = 0; set < sizes.length; set++) {
      text.append("Set S" + set + " " + sizes[set] + " " + orientations[set] + "\n");
    }
    text.append(block("Solved", place -> solved.get(place) / 10, place -> solved.get(place) % 10));
    moves.forEach((name, move) -> text.append(block(
        "Move " + name,
        place -> move[0][place] - (place < sizes[0] ? 0 : sizes[0]),
        place -> move[1][place])));
    return text.toString().replace(String.valueOf(FREE), "?");
  }

  String toScramble(List<Integer> position) {
    return block(
        "Scramble it", place -> position.get(place) / 10, place -> position.get(place) % 10 % FREE);
  }

  private String block(String heading, IntUnaryOperator piece, IntUnaryOperator orientation) {
    return IntStream.range(0, sizes.length)
        .mapToObj(set -> "S" + set + "\n" + line(placesOf(set).map(piece).map(i -> i + 1))
            + line(placesOf(set).map(orientation)))
        .collect(joining("", heading + "\n", "End\n"));
  }

  private static String line(IntStream numbers) {
    return numbers.mapToObj(String::valueOf).collect(joining(" ", "", "\n"));
  }

  List<Integer> turn(List<Integer> position, String move) {
    int[][] effect = moves.get(move);
    return IntStream.range(0, position.size())
        .mapToObj(place -> {
          int source = effect[0][place];
          int value = position.get(source);
          int ways = orientations[place < sizes[0] ? 0 : 1];
          return value % 10 == FREE
              ? value
              : value - value % 10 + (value % 10 + effect[1][source]) % ways;
        })
        .toList();
  }

  /** Undoes a move by going on until the next repeat would come back. */
  List<Integer> replay(List<Integer> start, List<String> solution) {
    List<Integer> position = start;
    for (String move : solution) {
      String digits = move.substring(1).replace("'", "");
      for (int times = digits.isEmpty() ? 1 : Integer.parseInt(digits); times > 0; times--) {
        List<List<Integer>> lap = lap(position, move.substring(0, 1));
        position = lap.get((move.endsWith("'") ? lap.size() - 1 : 1) % lap.size());
      }
    }
    return position;
  }

  private List<List<Integer>> lap(List<Integer> start, String move) {
    List<List<Integer>> lap = new ArrayList<>(List.of(start));
    for (List<Integer> next = turn(start, move); !next.equals(start); next = turn(next, move)) {
      lap.add(next);
    }
    return lap;
  }

  Map<List<Integer>, Integer> depthsFrom(List<Integer> goal, List<String> allowed) {
    Map<List<Integer>, Integer> depths = new HashMap<>(Map.of(goal, 0));
    List<List<Integer>> queue = new ArrayList<>(List.of(goal));
    for (int i = 0; i < queue.size(); i++) {
      for (String move : allowed) {
        for (List<Integer> next : lap(queue.get(i), move)) {
          if (depths.putIfAbsent(next, depths.get(queue.get(i)) + 1) == null) {
            queue.add(next);
          }
        }
      }
    }
    return depths;
  }

  /** Returns the solved position with its pieces shuffled and twisted, as no moves need do. */
  List<Integer> reassembled(Random random) {
    List<Integer> position = new ArrayList<>(solved);
    for (int set = 0; set < sizes.length; set++) {
      List<Integer> part = position.subList(set * sizes[0], set * sizes[0] + sizes[set]);
      int ways = orientations[set];
      Collections.shuffle(part, random);
      part.replaceAll(
          value -> value % 10 == FREE ? value : value - value % 10 + random.nextInt(ways));
    }
    return position;
  }
}
