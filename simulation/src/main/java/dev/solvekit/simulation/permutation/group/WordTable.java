package dev.solvekit.simulation.permutation.group;

import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Transversals with a word for each member, from a {@link MinkwitzTable}. The length of the word
 * that they give a colouring is all but random, so a few hundred openings are tried, and the best
 * is kept. Immutable and thread-safe.
 */
final class WordTable {
  private static final int MOST_OPENINGS = 400;

  private final List<Transversal> levels;

  /** By level and point, the word of its way back. */
  private final long[][][] wordsBack;

  private final Words words;

  WordTable(List<Transversal> levels, long[][][] wordsBack, Words words) {
    this.levels = levels;
    this.wordsBack = wordsBack;
    this.words = words;
  }

  /** Returns a word that carries {@code colouring} to the goal, or null if there is none. */
  long @Nullable [] toGoal(int[] colouring, ColouringSearch search, Meter meter) {
    ColouringSearch.Walk walk = search.new Walk(levels, meter);
    long[] alphabet = words.alphabet();
    List<long[]> openings = new ArrayList<>(List.of(new long[0]));
    List<int[]> colourings = new ArrayList<>(List.of(colouring));
    long[] best = null;
    for (int i = 0;
        i < openings.size() && (best == null || openings.get(i).length < best.length);
        i++) {
      long[] opening = openings.get(i);
      int[] points = walk.toGoal(colourings.get(i));
      if (points == null) {
        return null;
      }
      if (best == null || opening.length + lengthOf(points) < best.length) {
        best = wordOf(opening, points);
      }
      for (int next = 0; next < alphabet.length && openings.size() < MOST_OPENINGS; next++) {
        long[] longer = words.join(opening, new long[] {alphabet[next]});
        if (longer.length > opening.length) {
          openings.add(longer);
          colourings.add(
              Images.product(Images.inverse(words.imagesOf(alphabet[next])), colourings.get(i)));
        }
      }
    }
    return best == null ? null : words.simplify(best);
  }

  private long lengthOf(int[] points) {
    long length = 0;
    for (int depth = 0; depth < points.length; depth++) {
      length += wordsBack[depth][points[depth]].length;
    }
    return length;
  }

  private long[] wordOf(long[] opening, int[] points) {
    long[] word = opening;
    for (int depth = 0; depth < points.length; depth++) {
      word = words.join(word, wordsBack[depth][points[depth]]);
    }
    return word;
  }
}
