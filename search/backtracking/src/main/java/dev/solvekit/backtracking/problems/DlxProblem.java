package dev.solvekit.backtracking.problems;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.ExactCover;
import dev.solvekit.backtracking.problems.text.DlxReader;
import dev.solvekit.backtracking.problems.text.DlxReader.Multiplicity;
import dev.solvekit.core.InputFormatException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An {@link ExactCover} problem in the text format of Knuth's DLX programs.
 *
 * <pre>{@code
 * DlxProblem problem = DlxProblem.parse("""
 *     | Primary items, then secondary ones; then one option a line.
 *     a b c | x
 *     a b x:red
 *     c x:blue
 *     c x:red""");
 * List<String> options = problem.search().first().orElseThrow(); // [a b x:red, c x:red]
 * }</pre>
 *
 * <p>A primary item written {@code 2|a} is covered twice, and {@code 1:3|a} from once to three
 * times. Names and colours are any text without spaces, {@code |} or {@code :}. Reading takes
 * linear time. Immutable and thread-safe.
 */
public final class DlxProblem {
  private static final Splitter WORDS = Splitter.on(' ');

  private final List<String> primary;
  private final List<String> secondary;
  private final List<String> options;

  /** Of the primary items that are not covered exactly once. */
  private final Map<String, Multiplicity> multiplicities;

  private DlxProblem(DlxReader.Contents text) {
    this.multiplicities = ImmutableMap.copyOf(text.multiplicities());
    this.primary = List.copyOf(text.primary());
    this.secondary = List.copyOf(text.secondary());
    this.options = List.copyOf(text.options());
  }

  /**
   * Reads a line of items and then the options. Blank lines are skipped, and so are comments, which
   * start with {@code |}. A problem with no primary items is a text of one line, with a space
   * before its {@code |}.
   *
   * @throws InputFormatException naming the item or option, for a multiplicity that is empty or on
   *     a secondary item, an item that is undeclared or there twice, a colour on a primary item, or
   *     an option with no primary item
   */
  public static DlxProblem parse(CharSequence text) {
    return new DlxProblem(new DlxReader(text).read());
  }

  /** Returns the names of the primary items. */
  public List<String> primaryItems() {
    return primary;
  }

  /** Returns the names of the secondary items. */
  public List<String> secondaryItems() {
    return secondary;
  }

  /** Returns each option as its line, with single spaces. */
  public List<String> options() {
    return options;
  }

  /** Returns the search whose solutions are lists of {@link #options}, in their order. */
  public Backtracking<List<String>> search() {
    return Backtracking.lazily(() -> {
      Set<String> isPrimary = new HashSet<>(primary);
      ExactCover<String, String> cover = ExactCover.of(primary).secondary(secondary);
      for (Map.Entry<String, Multiplicity> item : multiplicities.entrySet()) {
        cover = cover.multiplicity(
            item.getKey(), item.getValue().min(), item.getValue().max());
      }
      return cover.lazyOptions(
          options::stream, (line, option) -> describe(line, option, isPrimary));
    });
  }

  private static void describe(
      String line, ExactCover.Option<String, String> option, Set<String> isPrimary) {
    for (String word : WORDS.split(line)) {
      int colon = word.indexOf(':');
      if (colon >= 0) {
        option.colour(word.substring(0, colon), word.substring(colon + 1));
      } else if (isPrimary.contains(word)) {
        option.cover(word);
      } else {
        option.use(word);
      }
    }
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    String items = primary.stream().map(this::declaration).collect(Collectors.joining(" "));
    if (primary.isEmpty() || !secondary.isEmpty()) {
      items += " | " + String.join(" ", secondary);
    }
    return Stream.concat(Stream.of(items), options.stream()).collect(Collectors.joining("\n"));
  }

  private String declaration(String item) {
    Multiplicity times = multiplicities.get(item);
    if (times == null) {
      return item;
    }
    return (times.min() == times.max() ? "" : times.min() + ":") + times.max() + "|" + item;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DlxProblem problem
        && primary.equals(problem.primary)
        && secondary.equals(problem.secondary)
        && multiplicities.equals(problem.multiplicities)
        && options.equals(problem.options);
  }

  @Override
  public int hashCode() {
    return Objects.hash(primary, secondary, multiplicities, options);
  }

  @Override
  public String toString() {
    return format();
  }
}
