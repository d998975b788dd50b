package dev.solvekit.benchmarks.statespace;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Rush Hour tuned by hand: three bits a vehicle, occupancy in one {@code long}, open addressing,
 * and a parent for each state.
 */
final class BitboardRushHour {
  private static final int SIDE = 6;

  /** At {@code vehicle * 8 + place}, the cells that it covers. The red car is vehicle 0. */
  private final long[] covers = new long[21 * 8];

  private final int[] lastPlaces = new int[21];
  private int vehicles;
  private long walls;
  private long[] table = new long[1024];
  private long[] states = new long[512];
  private int[] parents = new int[512];
  private int size;

  private BitboardRushHour(String board) {
    long start = 0;
    for (char letter = 'A'; letter <= 'Z'; letter++) {
      int first = board.indexOf(letter);
      if (first >= 0) {
        int last = board.lastIndexOf(letter);
        start |= (long) addVehicle(first, last, last - first < SIDE ? 1 : SIDE) << (3 * vehicles++);
      }
    }
    for (int cell = 0; cell < board.length(); cell++) {
      walls |= board.charAt(cell) == 'x' ? 1L << cell : 0;
    }
    add(start, -1);
  }

  static int fewestMoves(String board) {
    return new BitboardRushHour(board).search();
  }

  private int addVehicle(int first, int last, int stride) {
    int place = stride == 1 ? first % SIDE : first / SIDE;
    long cells = 0;
    for (int cell = first; cell <= last; cell += stride) {
      cells |= 1L << (cell - place * stride);
    }
    lastPlaces[vehicles] = SIDE - Long.bitCount(cells);
    for (int other = 0; other <= lastPlaces[vehicles]; other++) {
      covers[vehicles * 8 + other] = cells << (other * stride);
    }
    return place;
  }

  private int search() {
    for (int next = 0, tested = 0; next < size; next++) {
      for (; tested < size; tested++) {
        if ((states[tested] & 7) == lastPlaces[0]) {
          return (int)
              IntStream.iterate(tested, id -> id > 0, id -> parents[id]).count();
        }
      }
      expand(next);
    }
    return -1;
  }

  private void expand(int id) {
    long state = states[id];
    long occupied = walls;
    for (int vehicle = 0; vehicle < vehicles; vehicle++) {
      occupied |= covers[vehicle * 8 + ((int) (state >>> (3 * vehicle)) & 7)];
    }
    for (int vehicle = 0; vehicle < vehicles; vehicle++) {
      int place = (int) (state >>> (3 * vehicle)) & 7;
      long others = occupied ^ covers[vehicle * 8 + place];
      for (int to = place - 1; to >= 0 && (covers[vehicle * 8 + to] & others) == 0; to--) {
        add(state + ((long) (to - place) << (3 * vehicle)), id);
      }
      int last = lastPlaces[vehicle];
      for (int to = place + 1; to <= last && (covers[vehicle * 8 + to] & others) == 0; to++) {
        add(state + ((long) (to - place) << (3 * vehicle)), id);
      }
    }
  }

  private void add(long state, int parent) {
    if (!insert(state)) {
      return;
    }
    states[size] = state;
    parents[size++] = parent;
    if (size == states.length) {
      states = Arrays.copyOf(states, 2 * size);
      parents = Arrays.copyOf(parents, 2 * size);
      table = new long[4 * size];
      for (int id = 0; id < size; id++) {
        insert(states[id]);
      }
    }
  }

  /** Stores {@code ~state}, so that 0 is an empty slot. */
  private boolean insert(long state) {
    int mask = table.length - 1;
    int slot = (int) ((state * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
    for (; table[slot] != 0; slot = (slot + 1) & mask) {
      if (table[slot] == ~state) {
        return false;
      }
    }
    table[slot] = ~state;
    return true;
  }
}
