package dev.solvekit.backtracking;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.solvekit.backtracking.cover.MatrixBuilder;
import dev.solvekit.backtracking.cover.Numbering;
import dev.solvekit.backtracking.tree.SearchTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The items of an exact cover problem: choose options so that each primary item is covered exactly
 * once, or as often as its {@link #multiplicity} says, and each secondary item is used at most once
 * or in only one colour.
 *
 * <pre>{@code
 * Backtracking<List<String>> words = ExactCover.of(List.of('a', 'c', 'e', 'n', 'p', 't'))
 *     .options(
 *         List.of("cat", "can", "pen", "tan"),
 *         (word, option) -> word.chars().forEach(letter -> option.cover((char) letter)));
 * List<String> found = words.first().orElseThrow(); // [cat, pen]
 * }</pre>
 *
 * <p>The search branches on the primary item with the fewest options left, the first declared of
 * those, and tries its options in the order given. A node is one such try, with all the options
 * that it forces. Time is exponential at worst. Small dense problems run on bitsets, and others on
 * sparse sets, in memory linear in the total length of the options.
 *
 * <p>Items and colours are compared with {@code equals}. Immutable and thread-safe.
 *
 * @param <P> a primary item
 * @param <S> a secondary item
 */
public final class ExactCover<P, S> {
  /** What a budget is charged for the user's object that stands for a lazy option. */
  private static final int BYTES_OF_OPTION_OBJECT = 48;

  /** What a budget is charged for an item, in the tables that are made from the options. */
  private static final int BYTES_OF_ITEM = 24;

  /** One call of {@link #multiplicity}, and those before it. */
  private record Multiplicity(
      int item, int min, int max, @Nullable Multiplicity earlier) {}

  private final Numbering<P> primary;
  private final Numbering<S> secondary;

  private final @Nullable Multiplicity multiplicities;

  private ExactCover(
      Numbering<P> primary, Numbering<S> secondary, @Nullable Multiplicity multiplicities) {
    this.multiplicities = multiplicities;
    this.primary = primary;
    this.secondary = secondary;
  }

  /**
   * Returns the problem with these primary items. With none, it has one solution: no options.
   *
   * @throws IllegalArgumentException if an item is there twice
   */
  public static <P> ExactCover<P, Void> of(Collection<? extends P> primaryItems) {
    return new ExactCover<>(Numbering.of(primaryItems), Numbering.of(List.of()), null);
  }

  /**
   * Returns the problem whose primary items are the numbers below {@code primaryCount}, and whose
   * secondary items are those below {@code secondaryCount}. It needs no list of them, and takes
   * constant time.
   */
  public static ExactCover<Integer, Integer> numbered(int primaryCount, int secondaryCount) {
    checkArgument(
        primaryCount >= 0 && secondaryCount >= 0 && primaryCount + secondaryCount >= 0,
        "there cannot be %s primary and %s secondary items",
        primaryCount,
        secondaryCount);
    return new ExactCover<>(Numbering.below(primaryCount), Numbering.below(secondaryCount), null);
  }

  /**
   * Returns this problem with these as its secondary items.
   *
   * @throws IllegalArgumentException if an item is there twice
   */
  public <T> ExactCover<P, T> secondary(Collection<? extends T> secondaryItems) {
    return new ExactCover<>(primary, Numbering.of(secondaryItems), multiplicities);
  }

  /**
   * Returns this problem with a primary item that is to be covered from {@code min} to {@code max}
   * times, by different options. A solution is still a set of options, and is met once.
   *
   * <p>With multiplicities, the search branches on the item that has the fewest options to spare,
   * and tries first the options that cost least for each item.
   *
   * @throws IllegalArgumentException if the item is not primary, or the range is empty or negative
   */
  public ExactCover<P, S> multiplicity(P item, int min, int max) {
    int number = primary.numberOf(requireNonNull(item));
    checkArgument(number != Numbering.UNKNOWN, "%s is not a declared primary item", item);
    checkArgument(
        min >= 0 && min <= max, "item %s cannot be covered from %s to %s times", item, min, max);
    return new ExactCover<>(primary, secondary, new Multiplicity(number, min, max, multiplicities));
  }

  /**
   * Returns the search among {@code options}. A solution lists its options in the order given here.
   * Before this method returns, {@code describe} is called once for each, to name its items.
   *
   * @throws IllegalArgumentException naming the option, if it has an undeclared item, an item twice
   *     or no primary item; or if the costs could add up to more than a {@code long} holds
   */
  public <O> Backtracking<List<O>> options(
      Collection<? extends O> options, BiConsumer<? super O, Option<P, S>> describe) {
    return new Backtracking<>(list(options.stream(), describe, bytes -> {}));
  }

  /**
   * Returns the search among options that take long to list. The first call that searches lists and
   * describes them, under its budget, and later calls use that list. A call that is stopped while
   * listing keeps nothing, so {@code options} must give a new stream of the same each time it is
   * asked. The budget is looked at between options, and not inside the stream. The memory of an
   * option's object is taken to be 48 bytes.
   *
   * <p>What {@link #options} would throw is thrown by the search.
   */
  public <O> Backtracking<List<O>> lazyOptions(
      Supplier<? extends Stream<? extends O>> options,
      BiConsumer<? super O, Option<P, S>> describe) {
    requireNonNull(options);
    requireNonNull(describe);
    return new Backtracking<>(SearchTree.deferred(budget -> {
      try (Stream<? extends O> listed = options.get()) {
        return list(listed, describe, bytes -> {
          budget.reserve(bytes);
          budget.check();
        });
      }
    }));
  }

  private <O> SearchTree<List<O>> list(
      Stream<? extends O> options,
      BiConsumer<? super O, Option<P, S>> describe,
      LongConsumer charge) {
    charge.accept((long) BYTES_OF_ITEM * (primary.size() + secondary.size()));
    List<O> all = new ArrayList<>();
    MatrixBuilder builder = new MatrixBuilder(primary.size(), secondary.size());
    options.sequential().forEachOrdered(value -> {
      long bytesBefore = builder.peakBytes();
      Option<P, S> option = new Option<>(this, requireNonNull(value), builder);
      describe.accept(value, option);
      option.close();
      all.add(value);
      charge.accept(builder.peakBytes() - bytesBefore + BYTES_OF_OPTION_OBJECT);
    });
    return tree(builder).map(chosen -> pick(all, chosen));
  }

  private SearchTree<int[]> tree(MatrixBuilder builder) {
    if (multiplicities == null) {
      return SearchTree.of(builder.build()::newState);
    }
    int[] least = new int[primary.size()];
    Arrays.fill(least, 1);
    int[] most = least.clone();
    BitSet isSet = new BitSet();
    for (Multiplicity given = multiplicities; given != null; given = given.earlier()) {
      if (!isSet.get(given.item())) {
        isSet.set(given.item());
        least[given.item()] = given.min();
        most[given.item()] = given.max();
      }
    }
    return SearchTree.of(builder.build(least, most)::newState);
  }

  private static <O> List<O> pick(List<O> all, int[] chosen) {
    ImmutableList.Builder<O> picked = ImmutableList.builderWithExpectedSize(chosen.length);
    for (int option : chosen) {
      picked.add(all.get(option));
    }
    return picked.build();
  }

  /**
   * Takes the description of one option. It is good only during the call that it is passed to.
   *
   * @param <P> a primary item
   * @param <S> a secondary item
   */
  public static final class Option<P, S> {
    private final ExactCover<P, S> items;
    private final Object name;
    private @Nullable MatrixBuilder builder;
    private boolean hasPrimary;
    private long cost;

    private Option(ExactCover<P, S> items, Object name, MatrixBuilder builder) {
      this.items = items;
      this.name = name;
      this.builder = builder;
    }

    /** Says that this option covers a primary item. */
    public void cover(P item) {
      add(item, items.primary.numberOf(item), 0, "primary", null);
      hasPrimary = true;
    }

    /** Says that this option needs a secondary item to itself. */
    public void use(S item) {
      addSecondary(item, null);
    }

    /** Says that this option shares a secondary item with those that give it the same colour. */
    public void colour(S item, Object colour) {
      addSecondary(item, requireNonNull(colour));
    }

    /**
     * Sets what this option adds to a solution's cost, for {@link Backtracking#cheapest}. It is 0
     * unless set, and may be negative.
     */
    public void cost(long cost) {
      builder();
      this.cost = cost;
    }

    private void addSecondary(S item, @Nullable Object colour) {
      add(item, items.secondary.numberOf(item), items.primary.size(), "secondary", colour);
    }

    private void add(
        Object item, int number, int firstOfKind, String kind, @Nullable Object colour) {
      if (number == Numbering.UNKNOWN) {
        throw new IllegalArgumentException(
            "option " + name + " has " + item + ", which is not a declared " + kind + " item");
      }
      checkArgument(
          builder().addEntry(firstOfKind + number, colour),
          "option %s has item %s twice",
          name,
          item);
    }

    private void close() {
      checkArgument(hasPrimary, "option %s covers no primary item", name);
      builder().endOption(cost);
      builder = null;
    }

    private MatrixBuilder builder() {
      checkState(builder != null, "option %s has been described already", name);
      return builder;
    }
  }
}
