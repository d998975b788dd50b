package dev.solvekit.backtracking.constraints;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.backtracking.constraints.filters.LinearFilter;
import dev.solvekit.core.Axis;
import java.util.IdentityHashMap;
import java.util.List;

/** Numbers some of a user's axes from 0, and refuses any other. Immutable. */
public final class Variables {
  private final List<Axis> axes;
  private final IdentityHashMap<Axis, Integer> numbers;
  private final String owner;

  /** An axis that is given twice has the number of its first place. */
  public Variables(List<Axis> axes, String owner) {
    this.axes = List.copyOf(axes);
    this.owner = owner;
    this.numbers = new IdentityHashMap<>(this.axes.size());
    for (int place = 0; place < this.axes.size(); place++) {
      numbers.putIfAbsent(this.axes.get(place), place);
    }
  }

  public List<Axis> axes() {
    return axes;
  }

  public int numberOf(Axis axis) {
    Integer number = numbers.get(axis);
    if (number == null) {
      boolean hasTwin = axes.stream().map(Axis::toString).anyMatch(axis.toString()::equals);
      throw new IllegalArgumentException("'" + axis + "' is not a variable of " + owner
          + (hasTwin ? ", though one looks like it: an axis equals only itself" : ""));
    }
    return number;
  }

  public int[] numbersOf(List<Axis> some) {
    int[] found = new int[some.size()];
    int place = 0;
    for (Axis axis : some) {
      found[place++] = numberOf(axis);
    }
    return found;
  }

  /** Returns a copy of {@code weights}, if they suit {@code terms} and no sum can overflow. */
  public static int[] checkedWeights(List<Axis> terms, int[] weights) {
    checkArgument(
        weights.length == terms.size(),
        "there are %s weights for %s variables",
        weights.length,
        terms.size());
    long reach = 0;
    int place = 0;
    for (Axis term : terms) {
      long largest = Math.max(Math.abs((long) term.min()), Math.abs((long) term.max()));
      reach += Math.abs((long) weights[place++]) * largest;
      checkArgument(reach <= LinearFilter.MAX_SUM, "the sum could pass 2^61, the limit either way");
    }
    return weights.clone();
  }
}
