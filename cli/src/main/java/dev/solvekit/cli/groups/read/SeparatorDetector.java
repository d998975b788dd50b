package dev.solvekit.cli.groups.read;

import static java.util.Comparator.comparingLong;

import dev.solvekit.core.InputFormatException;
import java.util.ArrayList;
import java.util.List;

/**
 * Detects a file's separator. A choice is safe without being sure, because every later row must
 * then have the same number of fields; only two separators that both fit are a reason to ask.
 */
final class SeparatorDetector {
  private SeparatorDetector() {}

  /** Returns the sample under the file's separator. */
  static Sample detect(Lines lines, Columns columns) {
    List<Sample> marked = new ArrayList<>();
    for (Separator mark : Separator.MARKS) {
      marked.add(Sample.of(lines, mark));
    }
    List<Sample> candidates = marked.stream().filter(Sample::findsPairs).toList();
    if (!candidates.isEmpty()) {
      return bestOf(candidates, columns, lines.number());
    }
    // Names have spaces far more often than marks, so spaces separate only where no mark does.
    Sample spaced = Sample.of(lines, Separator.SPACES);
    Sample lonely = marked.stream().filter(Sample::splits).findFirst().orElse(spaced);
    if (lonely.separator().isTab() && spaced.findsPairs()) {
      if (lonely.rows().stream().allMatch(row -> row.width() == 2)) {
        throw twoReadings(lonely, spaced, lines.number());
      }
      return spaced;
    }
    return lonely;
  }

  private static Sample bestOf(List<Sample> candidates, Columns columns, long line) {
    if (candidates.size() == 1) {
      return candidates.get(0);
    }
    List<Sample> headed = candidates.stream()
        .filter(sample -> new HeaderDetector(sample, columns).plainHeader().isPresent())
        .toList();
    if (headed.size() == 1) {
      return headed.get(0);
    }
    List<Sample> ranked =
        candidates.stream().sorted(comparingLong(Sample::votes).reversed()).toList();
    Sample best = ranked.get(0);
    Sample rival = ranked.get(1);
    // One row short is still a rival: that row may be a title, or the one with a mistake.
    long margin = rival.votes() > 1 ? 1 : 0;
    if (rival.votes() > 0 && rival.votes() + margin >= best.votes()) {
      throw twoReadings(best, rival, line);
    }
    return best;
  }

  private static InputFormatException twoReadings(Sample one, Sample other, long line) {
    String first = one.separator().word();
    String second = other.separator().word();
    return InputFormatException.at(
        line,
        1,
        "the rows can be split at each " + first + " or at each " + second
            + "; say which with --separator " + first + " or --separator " + second);
  }
}
