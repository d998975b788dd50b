package dev.solvekit.unionfind;

import static dev.solvekit.unionfind.IdSpaces.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * The kept rows as a hypergraph, in which a name is a vertex and a row is an edge: its degrees, and
 * its shortest paths. It indexes the rows by element in compressed sparse row form, with a counting
 * sort, so it is built in linear time.
 */
final class RowGraph {
  /** An element and its degree. */
  record Ranked(int element, int degree) {}

  private final RowLog log;
  private final IdSpaces spaces;
  private final BitSet ignored;
  private final int width;

  /**
   * The rows of element {@code e} lie in {@link #rows} from {@code starts[e]} to the next start.
   */
  private final int[] starts;

  private final int[] rows;

  /** The neighbours that {@link #degreeOf} has met, one bit each. All zero between its calls. */
  private final long[] met;

  RowGraph(RowLog log, IdSpaces spaces, BitSet ignored) {
    this.log = log;
    this.spaces = spaces;
    this.ignored = ignored;
    this.width = log.width();
    this.met = new long[spaces.bound() / Long.SIZE];
    // Counted two places on, an element's start lies one place on, and filling moves it to its end.
    this.starts = new int[spaces.bound() + 2];
    log.forEachPage(this::count);
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    this.rows = new int[starts[starts.length - 1]];
    log.forEachPage(this::fill);
  }

  int elementBound() {
    return starts.length - 2;
  }

  private void count(int[] cells, int rowCount, int firstRow) {
    for (int cell = 0; cell < rowCount * width; cell++) {
      if (cells[cell] != NONE) {
        starts[cells[cell] + 2]++;
      }
    }
  }

  private void fill(int[] cells, int rowCount, int firstRow) {
    for (int cell = 0; cell < rowCount * width; cell++) {
      if (cells[cell] != NONE) {
        rows[starts[cells[cell] + 1]++] = firstRow + cell / width;
      }
    }
  }

  /** Returns the elements whose degree is over {@code max}. */
  BitSet elementsOver(int max) {
    BitSet over = new BitSet();
    spaces.forEachName(element -> {
      if (degreeBoundOf(element) > max && degreeOf(element) > max) {
        over.set(element);
      }
    });
    return over;
  }

  /** Returns the {@code count} elements of the highest degree, highest first, then least first. */
  List<Ranked> highest(int count) {
    Comparator<Ranked> order = Comparator.comparingInt(Ranked::degree)
        .reversed()
        .thenComparing((one, other) -> spaces.compare(one.element(), other.element()));
    PriorityQueue<Ranked> lowestFirst = new PriorityQueue<>(order.reversed());
    spaces.forEachName(element -> {
      boolean mayEnter = lowestFirst.size() < count
          || (count > 0 && degreeBoundOf(element) >= lowestFirst.element().degree());
      if (mayEnter && !ignored.get(element)) {
        lowestFirst.add(new Ranked(element, degreeOf(element)));
        if (lowestFirst.size() > count) {
          lowestFirst.remove();
        }
      }
    });
    List<Ranked> ranked = new ArrayList<>(lowestFirst);
    ranked.sort(order);
    return ranked;
  }

  /** Returns at least the degree, without a look at any row. Most names need no more than this. */
  private long degreeBoundOf(int element) {
    return (long) (starts[element + 1] - starts[element]) * (width - 1);
  }

  private int degreeOf(int element) {
    if (ignored.get(element)) {
      return 0;
    }
    int degree = markNeighbours(element, true);
    markNeighbours(element, false);
    return degree;
  }

  /** Sets or clears each neighbour's bit in {@link #met}, and returns how many bits changed. */
  private int markNeighbours(int element, boolean isMet) {
    int changed = 0;
    for (int at = starts[element]; at < starts[element + 1]; at++) {
      if (log.isEarlier(rows[at])) {
        continue;
      }
      int[] page = log.pageOf(rows[at]);
      for (int cell = log.startOf(rows[at]), end = cell + width; cell < end; cell++) {
        int other = page[cell];
        if (other != NONE
            && other != element
            && !ignored.get(other)
            && ((met[other / Long.SIZE] & (1L << other)) != 0) != isMet) {
          met[other / Long.SIZE] ^= 1L << other;
          changed++;
        }
      }
    }
    return changed;
  }

  /**
   * Returns the rows of a shortest path between two elements of one group, past no barred element.
   * It is a breadth-first search (Moore, 1959) from the path's end, so that the parents lead along
   * the path from its start. Elements enter the queue in order of their distance.
   */
  int[] shortestChain(int from, int to, BitSet barred, int groupSize) {
    BitSet closed = (BitSet) barred.clone();
    closed.set(to);
    int[] queue = new int[groupSize];
    int[] parentPlaces = new int[groupSize];
    queue[0] = to;
    int size = 1;
    for (int head = 0; queue[size - 1] != from; head++) {
      for (int at = starts[queue[head]]; at < starts[queue[head] + 1]; at++) {
        int[] page = log.pageOf(rows[at]);
        for (int cell = log.startOf(rows[at]), end = cell + width; cell < end; cell++) {
          if (page[cell] != NONE && !closed.get(page[cell]) && queue[size - 1] != from) {
            closed.set(page[cell]);
            parentPlaces[size] = head;
            queue[size++] = page[cell];
          }
        }
      }
    }
    IntStream.Builder chain = IntStream.builder();
    for (int place = size - 1; place > 0; place = parentPlaces[place]) {
      chain.add(firstRowWithBoth(queue[place], queue[parentPlaces[place]]));
    }
    return chain.build().toArray();
  }

  /** Walks two ascending lists of rows, which have one in common. */
  private int firstRowWithBoth(int one, int other) {
    int at = starts[one];
    int otherAt = starts[other];
    while (rows[at] != rows[otherAt]) {
      if (rows[at] < rows[otherAt]) {
        at++;
      } else {
        otherAt++;
      }
    }
    return rows[at];
  }
}
