package dev.solvekit.geometry.boxes;

import dev.solvekit.core.internal.Memory;

/**
 * Boxes in the order of {@link Box#precedes}: a binary heap of bounds, each with the place of its
 * box's record in one flat array.
 *
 * <pre>
 *   record:  low 0 | high 0 | low 1 | high 1 | ... | axis to split
 * </pre>
 *
 * <p>The places past the end of the heap are those of the records that are free.
 */
final class BoxQueue {
  private static final int FIRST_CAPACITY = 32;

  private final int axes;
  private final int recordLength;
  private final Memory memory;
  private long[] bounds = {};
  private int[] places = {};
  private int[] records = {};
  private int size;
  private int recordsMade;

  BoxQueue(int axes, Memory memory) {
    this.axes = axes;
    this.recordLength = 2 * axes + 1;
    this.memory = memory;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Returns whether {@code box} has a lower bound than any here, and so need not wait. */
  boolean isLedBy(Box box) {
    return size == 0 || box.bound < bounds[0];
  }

  void add(Box box) {
    if (size == recordsMade) {
      makeRecord();
    }
    int place = places[size];
    System.arraycopy(box.ends, 0, records, place, 2 * axes);
    records[place + 2 * axes] = box.axisToSplit;
    siftUp(size++, box.bound, place);
  }

  void removeFirstInto(Box box) {
    int place = places[0];
    System.arraycopy(records, place, box.ends, 0, 2 * axes);
    box.axisToSplit = records[place + 2 * axes];
    box.bound = bounds[0];
    size--;
    siftDown(bounds[size], places[size]);
    places[size] = place;
  }

  private void makeRecord() {
    long capacity = Math.max(FIRST_CAPACITY, size + 1L);
    bounds = memory.ensure(bounds, capacity);
    places = memory.ensure(places, capacity);
    records = memory.ensure(records, capacity * recordLength);
    places[size] = recordsMade++ * recordLength;
  }

  private void siftUp(int hole, long bound, int place) {
    while (hole > 0) {
      int parent = (hole - 1) / 2;
      if (!precedes(bound, place, parent)) {
        break;
      }
      put(hole, bounds[parent], places[parent]);
      hole = parent;
    }
    put(hole, bound, place);
  }

  private void siftDown(long bound, int place) {
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && precedes(bounds[child + 1], places[child + 1], child)) {
        child++;
      }
      if (precedes(bound, place, child)) {
        break;
      }
      put(hole, bounds[child], places[child]);
      hole = child;
    }
    put(hole, bound, place);
  }

  private void put(int hole, long bound, int place) {
    bounds[hole] = bound;
    places[hole] = place;
  }

  private boolean precedes(long bound, int place, int entry) {
    return bound != bounds[entry]
        ? bound < bounds[entry]
        : Box.startsBefore(records, place, records, places[entry], axes);
  }
}
