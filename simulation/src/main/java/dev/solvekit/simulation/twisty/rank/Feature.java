package dev.solvekit.simulation.twisty.rank;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.twisty.model.Transformation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** What is left of some places of a position after a change of colours that forgets most of it. */
public final class Feature {
  /** A string and its entry in a hash map, beside its letters. */
  private static final int BYTES_PER_VALUE = 120;

  private final int[] places;
  private final IntUnaryOperator recolouring;

  /** About how many values it can take. */
  public final double likelySize;

  Feature(int[] places, IntUnaryOperator recolouring, double likelySize) {
    this.places = places;
    this.recolouring = recolouring;
    this.likelySize = likelySize;
  }

  /** Numbers the values in the order in which the moves reach them from the goal. */
  public Coordinate tabulate(MoveSet moves, char[] goal, Meter meter) {
    List<String> values = new ArrayList<>(List.of(valueIn(goal)));
    Map<String, Integer> numbers = new HashMap<>(Map.of(values.get(0), 0));
    int generators = moves.generators.size();
    int[] afterGenerator = {};
    char[] position = goal.clone();
    char[] scratch = goal.clone();
    for (int number = 0; number < values.size(); number++) {
      meter.tick();
      meter.memory().reserve(BYTES_PER_VALUE + 2L * places.length);
      afterGenerator = meter.memory().ensure(afterGenerator, (number + 1L) * generators);
      for (int generator = 0; generator < generators; generator++) {
        String next = after(values.get(number), moves.generators.get(generator), position, scratch);
        Integer known = numbers.putIfAbsent(next, values.size());
        afterGenerator[number * generators + generator] = known == null ? values.size() : known;
        if (known == null) {
          values.add(next);
        }
      }
    }
    int[] afterMove = withPowers(afterGenerator, values.size(), moves, meter);
    meter.memory().release(afterGenerator);
    return new Coordinate(
        values.size(), afterMove, each -> Objects.requireNonNull(numbers.get(valueIn(each))));
  }

  private static int[] withPowers(int[] afterGenerator, int size, MoveSet moves, Meter meter) {
    int[] afterMove = meter.memory().ints((long) size * moves.size());
    int generators = moves.generators.size();
    for (int number = 0; number < size; number++) {
      meter.tick();
      for (int i = 0, value = number, generator = 0, repeats = 0; i < moves.size(); i++) {
        MoveSet.Move move = moves.get(i);
        if (move.generator() != generator) {
          generator = move.generator();
          value = number;
          repeats = 0;
        }
        for (; repeats < move.repeats(); repeats++) {
          value = afterGenerator[value * generators + generator];
        }
        afterMove[number * moves.size() + i] = value;
      }
    }
    return afterMove;
  }

  private String valueIn(char[] position) {
    char[] colours = new char[places.length];
    for (int i = 0; i < places.length; i++) {
      colours[i] = (char) recolouring.applyAsInt(position[places[i]]);
    }
    return new String(colours);
  }

  /** The other places of {@code position} hold whatever they happen to. */
  private String after(String value, Transformation move, char[] position, char[] scratch) {
    for (int i = 0; i < places.length; i++) {
      position[places[i]] = value.charAt(i);
    }
    move.apply(position, scratch);
    for (int i = 0; i < places.length; i++) {
      scratch[i] = position[places[i]];
    }
    return new String(scratch, 0, places.length);
  }
}
