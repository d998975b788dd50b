package dev.solvekit.benchmarks;

import com.google.common.base.Ascii;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Timings as a Markdown table, a row for each peer. A ratio above 1 means that ours is faster. */
final class RatioTable {
  private static final List<String> UNITS = List.of("ns", "µs", "ms", "s");

  /** The error that every row should stay under. */
  private static final double MAX_ERROR = 0.2;

  private final StringBuilder markdown = new StringBuilder("""
      | case | ours | peer | ratio | error |
      | --- | ---: | --- | ---: | ---: |
      """);
  private final List<String> disagreements = new ArrayList<>();

  private final Set<String> impreciseCases = new HashSet<>();

  private RatioTable() {}

  static RatioTable of(List<Timing> timings) {
    RatioTable table = new RatioTable();
    for (Timing timing : timings) {
      List<Timing> others = timings.stream()
          .filter(other -> other.title().equals(timing.title()))
          .filter(other -> !Collections.disjoint(other.against(), timing.against()))
          .filter(other -> (other.peer() == null) != (timing.peer() == null))
          .toList();
      if (others.isEmpty()) {
        table.addAlone(timing);
      } else if (timing.peer() == null) {
        others.forEach(peer -> table.addPair(timing, peer));
      }
    }
    return table;
  }

  String markdown() {
    return markdown.toString();
  }

  /** Returns a message for each pair that did not give the same answer. */
  List<String> disagreements() {
    return disagreements;
  }

  /**
   * Returns whether a row of {@code timing}'s case has an error that is too large or unknown. That
   * holds for all sides of the case alike, as a ratio is fair only between forks of the same
   * rounds.
   */
  boolean needsMoreForks(Timing timing) {
    return impreciseCases.contains(timing.title());
  }

  private double errorOfRow(Timing... sides) {
    double error = Stream.of(sides).mapToDouble(Timing::relativeError).reduce(0, Math::hypot);
    if (Double.isNaN(error) || error >= MAX_ERROR) {
      impreciseCases.add(sides[0].title());
    }
    return error;
  }

  private void addAlone(Timing timing) {
    String time = duration(timing.nanos());
    boolean isOurs = timing.peer() == null;
    String peer = isOurs ? "" : timing.peer() + ", " + time;
    addRow(name(timing), isOurs ? time : "", peer, "", percent(errorOfRow(timing)));
  }

  private void addPair(Timing ours, Timing peer) {
    boolean agree = ours.answer() != null && ours.answer().equals(peer.answer());
    if (!agree) {
      disagreements.add(
          name(ours) + ": we answer " + excerpt(ours) + ", " + peer.peer() + " " + excerpt(peer));
    }
    addRow(
        name(ours),
        duration(ours.nanos()),
        peer.peer() + ", " + duration(peer.nanos()),
        agree ? threeDigits(peer.nanos() / ours.nanos()) + "×" : "answers differ",
        percent(errorOfRow(ours, peer)));
  }

  private void addRow(String... cells) {
    markdown.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  private static String name(Timing timing) {
    String methods = String.join(", ", timing.against());
    return timing.title() + (methods.equals("ours") ? "" : " (" + methods + ")");
  }

  private static String excerpt(Timing timing) {
    return timing.answer() == null ? "nothing" : Ascii.truncate(timing.answer(), 80, "...");
  }

  private static String duration(double nanos) {
    int unit = 0;
    double value = nanos;
    for (; value >= 999.5 && unit < UNITS.size() - 1; unit++) {
      value /= 1000;
    }
    return threeDigits(value) + " " + UNITS.get(unit);
  }

  private static String threeDigits(double value) {
    return new BigDecimal(value, new MathContext(3)).toPlainString();
  }

  private static String percent(double share) {
    return Double.isNaN(share) ? "" : String.format(Locale.ROOT, "±%.0f%%", 100 * share);
  }
}
