package dev.solvekit.benchmarks.bodies;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A Rush Hour generator as one would write it by hand. It adds and removes vehicles, surveys each
 * board with packed positions in a {@code HashMap}, and goes on from the hardest start. Unlike ours
 * it leaves idle vehicles in.
 */
final class PlainAnnealing {
  private static final int SIDE = 6;
  private static final int RED_ROW = 2;
  private static final double TEMPERATURE = 0.4;

  /**
   * How many variations without a new peak end a climb. Without restarts it can be stuck for
   * minutes.
   */
  private static final int PATIENCE = 100;

  private record Vehicle(boolean upright, int lane, int length, int place) {
    long cells(int at) {
      long cells = 0;
      for (int along = at; along < at + length; along++) {
        cells |= 1L << (upright ? along * SIDE + lane : lane * SIDE + along);
      }
      return cells;
    }
  }

  private record Rated(List<Vehicle> vehicles, int moves) {}

  private PlainAnnealing() {}

  static String generate(int moves, long seed) {
    Random random = new Random(seed);
    Rated current = climb(moves, random);
    while (current.moves < moves) {
      current = climb(moves, random);
    }
    char[] cells = "o".repeat(SIDE * SIDE).toCharArray();
    char letter = 'A';
    for (Vehicle vehicle : current.vehicles) {
      for (long left = vehicle.cells(vehicle.place); left != 0; left &= left - 1) {
        cells[Long.numberOfTrailingZeros(left)] = letter;
      }
      letter++;
    }
    return new String(cells);
  }

  private static Rated climb(int moves, Random random) {
    Rated current = survey(List.of(new Vehicle(false, RED_ROW, 2, 0)));
    for (int peak = 0, stale = 0; current.moves < moves && stale < PATIENCE; stale++) {
      Rated next = survey(varied(current.vehicles, random));
      if (next.moves >= 0
          && random.nextDouble() < Math.exp((next.moves - current.moves) / TEMPERATURE)) {
        current = next;
        stale = current.moves > peak ? 0 : stale;
        peak = Math.max(peak, current.moves);
      }
    }
    return current;
  }

  private static List<Vehicle> varied(List<Vehicle> vehicles, Random random) {
    List<Vehicle> next = new ArrayList<>(vehicles);
    int roll = random.nextInt(10);
    if (roll >= 4 && next.size() > 1) {
      next.remove(1 + random.nextInt(next.size() - 1));
    }
    long occupied =
        next.stream().mapToLong(vehicle -> vehicle.cells(vehicle.place)).sum();
    for (int tries = 0; roll < 9 && tries < 30; tries++) {
      int length = random.nextInt(4) == 0 ? 3 : 2;
      Vehicle fresh = new Vehicle(
          random.nextBoolean(), random.nextInt(SIDE), length, random.nextInt(SIDE + 1 - length));
      if ((fresh.upright || fresh.lane != RED_ROW) && (fresh.cells(fresh.place) & occupied) == 0) {
        next.add(fresh);
        break;
      }
    }
    return next;
  }

  /** Lists the positions, then searches from all the solved ones, as every move can be undone. */
  private static Rated survey(List<Vehicle> vehicles) {
    long[][] cells = new long[vehicles.size()][];
    long start = 0;
    for (int i = 0; i < cells.length; i++) {
      Vehicle vehicle = vehicles.get(i);
      cells[i] = IntStream.rangeClosed(0, SIDE - vehicle.length)
          .mapToLong(vehicle::cells)
          .toArray();
      start |= (long) vehicle.place << (3 * i);
    }
    Map<Long, Integer> cluster = distances(cells, List.of(start));
    List<Long> solved =
        cluster.keySet().stream().filter(state -> (state & 7) == SIDE - 2).toList();
    if (solved.isEmpty()) {
      return new Rated(vehicles, -1);
    }
    Map.Entry<Long, Integer> hardest =
        Collections.max(distances(cells, solved).entrySet(), Map.Entry.comparingByValue());
    List<Vehicle> moved = new ArrayList<>();
    for (Vehicle vehicle : vehicles) {
      moved.add(new Vehicle(
          vehicle.upright, vehicle.lane, vehicle.length, place(hardest.getKey(), moved.size())));
    }
    return new Rated(moved, hardest.getValue());
  }

  private static Map<Long, Integer> distances(long[][] cells, List<Long> starts) {
    Map<Long, Integer> distances = new HashMap<>();
    starts.forEach(start -> distances.put(start, 0));
    Queue<Long> queue = new ArrayDeque<>(starts);
    while (!queue.isEmpty()) {
      Long from = queue.remove();
      Integer distance = distances.getOrDefault(from, 0) + 1;
      long state = from;
      long occupied = 0;
      for (int i = 0; i < cells.length; i++) {
        occupied |= cells[i][place(state, i)];
      }
      for (int i = 0; i < cells.length; i++) {
        int place = place(state, i);
        long others = occupied ^ cells[i][place];
        for (int way = -1; way <= 1; way += 2) {
          for (int to = place + way;
              to >= 0 && to < cells[i].length && (cells[i][to] & others) == 0;
              to += way) {
            Long next = state + ((long) (to - place) << (3 * i));
            if (distances.putIfAbsent(next, distance) == null) {
              queue.add(next);
            }
          }
        }
      }
    }
    return distances;
  }

  private static int place(long state, int vehicle) {
    return (int) (state >>> (3 * vehicle)) & 7;
  }
}
