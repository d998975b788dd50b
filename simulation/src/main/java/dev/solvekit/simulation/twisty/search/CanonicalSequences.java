package dev.solvekit.simulation.twisty.search;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.permutation.group.Images;
import dev.solvekit.simulation.twisty.model.Transformation;
import dev.solvekit.simulation.twisty.rank.MoveSet;
import java.util.List;

/**
 * Says which moves are worth trying next. Of all sequences that differ only in the order of
 * commuting moves it allows the first in dictionary order, and none in which two powers of one
 * generator could meet (A. V. Anisimov and D. E. Knuth, "Inhomogeneous sorting", 1979).
 *
 * <p>After a move, the banned moves are the powers of its generator, and the moves that commute
 * with it and either come before it or were banned already. A set of moves is a row of
 * {@link #words} {@code long}s. Immutable.
 */
final class CanonicalSequences {
  final int words;

  /** By generator, a set each: the moves that it bans, and those whose ban it keeps. */
  private final long[] bans;

  private final long[] keeps;
  private final int[] generatorOf;

  CanonicalSequences(MoveSet moves, Meter meter) {
    words = moves.size() / Long.SIZE + 1;
    generatorOf = new int[moves.size()];
    List<int[]> images =
        moves.generators.stream().map(Transformation::stickerImages).toList();
    bans = meter.memory().longs((long) images.size() * words);
    keeps = meter.memory().longs(bans.length);
    for (int made = 0; made < images.size(); made++) {
      meter.check();
      boolean commutes = false;
      for (int move = 0; move < moves.size(); move++) {
        int generator = moves.get(move).generator();
        generatorOf[move] = generator;
        if (move == 0 || generator != generatorOf[move - 1]) {
          commutes = Images.commute(images.get(made), images.get(generator));
        }
        if (commutes) {
          (generator <= made ? bans : keeps)[made * words + move / Long.SIZE] |= 1L << move;
        }
      }
    }
  }

  /** Bans at the start only the bits past the last move. */
  void start(long[] banned) {
    banned[words - 1] = -1L << generatorOf.length;
  }

  /**
   * Fills the row of {@code banned} for {@code depth} from the one before, and the move between.
   */
  void step(long[] banned, int depth, int move) {
    int row = generatorOf[move] * words;
    for (int word = 0; word < words; word++) {
      long before = banned[(depth - 1) * words + word];
      banned[depth * words + word] = banned[word] | bans[row + word] | (before & keeps[row + word]);
    }
  }

  /** Writes the moves that are not banned at {@code depth} to {@code moves}, and counts them. */
  int list(long[] banned, int depth, int[] moves) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      for (long left = ~banned[depth * words + word]; left != 0; left &= left - 1) {
        moves[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
      }
    }
    return count;
  }
}
