package dev.solvekit.dp.order;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Shows a path or a cycle in a message. */
public final class Chains {
  private static final int MOST_SHOWN = 12;

  private Chains() {}

  /** Returns the links joined by arrows, with the middle of a long list left out. */
  public static <T> String abridged(List<T> links, Function<T, String> format) {
    String shown = links.stream().limit(MOST_SHOWN).map(format).collect(Collectors.joining(" -> "));
    int hidden = links.size() - MOST_SHOWN - 1;
    if (hidden < 0) {
      return shown;
    }
    return shown + (hidden == 0 ? "" : " -> " + hidden + " more") + " -> "
        + format.apply(links.get(links.size() - 1));
  }
}
