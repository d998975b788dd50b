package dev.solvekit.simulation.twisty.search;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.permutation.group.GeneratedGroup;
import dev.solvekit.simulation.permutation.group.Words;
import dev.solvekit.simulation.twisty.model.Goal;
import dev.solvekit.simulation.twisty.model.NamedMove.Power;
import dev.solvekit.simulation.twisty.model.Places;
import dev.solvekit.simulation.twisty.rank.MoveSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is worked out for one goal and one choice of moves. Each part is built by the
 * first call that needs it, under that call's meter. Thread-safe: calls that race build equal
 * parts.
 */
public final class PuzzleTables {
  private final Places places;
  private final Goal goal;
  private final List<Power> allowed;

  private volatile @Nullable MoveSet moves;
  private volatile @Nullable GeneratedGroup group;
  private volatile @Nullable GrowingSearch search;

  public PuzzleTables(Places places, Goal goal, List<Power> allowed) {
    this.places = places;
    this.goal = goal;
    this.allowed = allowed;
  }

  public MoveSet moves(Meter meter) {
    meter.check();
    MoveSet known = moves;
    if (known == null) {
      known = new MoveSet(places, allowed, meter);
      moves = known;
    }
    return known;
  }

  /** Returns the group of the moves on the stickers. */
  public GeneratedGroup group(Meter meter) {
    meter.check();
    GeneratedGroup known = group;
    if (known == null) {
      List<int[]> generators = new ArrayList<>();
      for (Power generator : allowed) {
        meter.check();
        meter.memory().reserve((long) places.stickers() * Integer.BYTES);
        generators.add(generator.transformation().stickerImages());
      }
      known = new GeneratedGroup(generators, places.stickerColours(goal.solved()), meter);
      group = known;
    }
    return known;
  }

  public GrowingSearch search(Meter meter) {
    meter.check();
    GrowingSearch known = search;
    if (known == null) {
      known = new GrowingSearch(moves(meter), goal.solved(), meter);
      search = known;
    }
    return known;
  }

  /** Takes a position as the goal {@linkplain Goal#simplify sees} it. */
  public boolean canSolve(char[] position, Meter meter) {
    return group(meter).reachesGoal(places.stickerColours(position), meter);
  }

  /** Returns moves that solve such a position, or null if none do. */
  public @Nullable List<String> anySolution(char[] position, Meter meter) {
    long[] word = group(meter).wordToGoal(places.stickerColours(position), meter);
    return word == null ? null : Arrays.stream(word).mapToObj(this::nameOf).toList();
  }

  private String nameOf(long letter) {
    Power generator = allowed.get(Words.generator(letter));
    return generator
        .move()
        .power((long) generator.exponent() * Words.exponent(letter))
        .name();
  }
}
