package dev.solvekit.simulation.twisty.rank;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.twisty.model.NamedMove.Power;
import dev.solvekit.simulation.twisty.model.Places;
import dev.solvekit.simulation.twisty.model.Transformation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The moves of a search, numbered from 0: all powers of the first allowed move, then those of the
 * second, and so on. The allowed moves themselves are the <i>generators</i>. Immutable.
 */
public final class MoveSet {
  /** A move: a generator, by its index, done {@code repeats} times. */
  public record Move(String name, Transformation effect, int generator, int repeats) {}

  private static final int BYTES_PER_PLACE = 5;

  public final Places places;
  public final List<Transformation> generators = new ArrayList<>();
  private final List<Move> moves = new ArrayList<>();

  public MoveSet(Places places, List<Power> allowed, Meter meter) {
    this.places = places;
    Set<Transformation> effects = new HashSet<>();
    for (Power generator : allowed) {
      meter.check();
      generators.add(generator.transformation());
      for (int repeats = 1; ; repeats++) {
        meter.tick();
        Power power = generator.move().power((long) generator.exponent() * repeats);
        if (power.exponent() == 0) {
          break;
        }
        Transformation effect = power.transformation();
        // A definition may list both R and R2.
        if (effects.add(effect)) {
          meter.memory().reserve(BYTES_PER_PLACE * effect.changedPlaces().count());
          moves.add(new Move(power.name(), effect, generators.size() - 1, repeats));
        }
      }
    }
  }

  public int size() {
    return moves.size();
  }

  public Move get(int number) {
    return moves.get(number);
  }
}
