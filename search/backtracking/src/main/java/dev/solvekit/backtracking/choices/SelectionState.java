package dev.solvekit.backtracking.choices;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.math.IntMath;
import dev.solvekit.backtracking.Choices.BufferStep;
import dev.solvekit.backtracking.Choices.ValueStep;
import dev.solvekit.backtracking.Prefix;
import dev.solvekit.backtracking.tree.SelfWalkingState;
import dev.solvekit.backtracking.tree.WalkBudget;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Meter;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One thread's prefix, and all that the {@link SelectionLoop} reads. For splitting the tree, choice
 * 0 ends the selection here, and choice {@code e + 1} adds element {@code e}. Not thread-safe.
 */
public final class SelectionState<S> implements SelfWalkingState<int[]> {
  /** The operations that call the user's functions. */
  interface Loop {
    /**
     * Walks on for {@code paidNodes}, or to the subtree's end, and gives back those that it did not
     * use. Returns true if it paused before that, at the last solution wanted.
     */
    <S> boolean walk(SelectionState<S> state, int paidNodes);

    /** Does the same without cursors, as the next element of a range is one more. */
    <S> boolean walkRanges(SelectionState<S> state, RangeCandidates ranges, int paidNodes);

    /** Shows the prefix that has {@code element} at {@code position}, and says if it passes. */
    <S> boolean extend(
        SelectionState<S> state, PrefixView<S> at, int position, int element, long valueBefore);

    /** Returns at most the cost of the selections that start with the prefix shown. */
    <S> long bound(SelectionState<S> state, PrefixView<S> at);

    /** Counts and visits the selection shown, if it is wanted. Says whether to pause there. */
    <S> boolean accept(SelectionState<S> state, PrefixView<S> at);
  }

  /** Which of the callbacks there may be. */
  record Given(
      boolean stateStep,
      boolean bufferStep,
      boolean valueStep,
      boolean prefixRule,
      boolean rule,
      boolean bound,
      boolean score,
      boolean visitor) {
    static final Given ANY = new Given(true, true, true, true, true, true, true, true);
  }

  static final int NO_POSITION = -1;

  /** What a budget is charged for one of the user's states. */
  private static final int STATE_BYTES = 64;

  private static final LoopCopies<Loop> LOOPS =
      new LoopCopies<>(MethodHandles.lookup(), Loop.class, new SelectionLoop());

  final Meter meter;
  final Candidates candidates;
  final int minSize;
  final int maxSize;
  final @Nullable BiFunction<? super S, Prefix<?>, ? extends S> stateStep;
  final @Nullable BufferStep<S> bufferStep;
  final @Nullable ValueStep<S> valueStep;
  final @Nullable Predicate<? super Prefix<S>> prefixRule;
  final @Nullable Predicate<? super Prefix<S>> rule;
  final @Nullable ToLongFunction<? super Prefix<S>> bound;
  final @Nullable ToLongFunction<? super Prefix<S>> score;
  final long flip;
  final @Nullable Visitor<? super Prefix<S>> visitor;

  // By position: its element, and the state and value of the prefix before it.
  final int[] elements;
  final Object[] states;
  final long[] values;

  /** By position: the cursor of the candidates that are left. */
  final long[] untried;

  /** By position: the last one before it that has candidates left, or {@link #NO_POSITION}. */
  final int[] openAbove;

  /** Where the walk goes on. It has no candidates left only if the walk has ended. */
  int position;

  /** The size of the prefix at the subtree's root. */
  int floor;

  /** The walk pauses when it has met so many solutions. */
  long lastWanted;

  int solutionSize;
  long solutionsMet;
  long cost;
  long maxCost = Long.MAX_VALUE;

  private final Loop loop;
  private final Family family;
  private final PrefixView<S> at;
  private LongSupplier maxCostSource = () -> Long.MAX_VALUE;

  /** The number of elements that {@link #choose} has added. */
  private int depth;

  /** By position, up to {@link #depth}: the cursor of all its candidates. */
  private final long[] offered;

  /** Whether choice 0 has been made. */
  private boolean isEnded;

  /** Whether the subtree's root has yet to be tried as a selection itself. */
  private boolean isFresh;

  private boolean isAtSolution;

  public SelectionState(Family family, Callbacks<S> callbacks, Goal<S> goal, WalkBudget budget) {
    meter = budget.meter();
    minSize = family.minSize;
    maxSize = family.maxSize;
    stateStep = callbacks.carry().stateStep();
    bufferStep = callbacks.carry().bufferStep();
    valueStep = callbacks.valueStep();
    prefixRule = callbacks.prefixRule();
    rule = callbacks.rule();
    score = goal.score();
    bound = score == null ? null : callbacks.bound();
    flip = goal.flip();
    visitor = goal.visitor();
    this.family = family;
    candidates = family.candidates(budget);
    Given given = new Given(
        stateStep != null,
        bufferStep != null,
        valueStep != null,
        prefixRule != null,
        rule != null,
        bound != null,
        score != null,
        visitor != null);
    loop = LOOPS.ownWith(
        given,
        stateStep,
        bufferStep,
        valueStep,
        prefixRule,
        rule,
        bound,
        score,
        visitor,
        candidates);
    elements = budget.ints(maxSize);
    states = newStates(callbacks.carry().start(), budget);
    values = budget.longs(maxSize + 1L);
    values[0] = callbacks.startValue();
    untried = budget.longs(maxSize + 1L);
    offered = budget.longs(maxSize + 1L);
    offered[0] = maxSize == 0 ? Candidates.NONE : candidates.first();
    openAbove = budget.ints(maxSize + 1L);
    at = new PrefixView<>(elements, states, valueStep != null);
  }

  private Object[] newStates(@Nullable Supplier<? extends S> start, WalkBudget budget) {
    if (start == null) {
      return new Object[0];
    }
    budget.reserve((maxSize + 1L) * STATE_BYTES);
    Object[] states = new Object[maxSize + 1];
    for (int size = 0; size <= maxSize; size++) {
      budget.checkEvery(size);
      states[size] = requireNonNull(start.get(), "the supplier returned null");
    }
    checkArgument(
        bufferStep == null || maxSize == 0 || states[0] != states[1],
        "the supplier must make a new buffer each time, but gave the same one twice");
    return states;
  }

  @Override
  public void startHere() {
    isFresh = true;
    floor = depth;
    position = depth;
    untried[depth] = isEnded ? Candidates.NONE : offered[depth];
    openAbove[depth] = NO_POSITION;
  }

  @Override
  public boolean advance(long count) {
    lastWanted = solutionsMet + count;
    isAtSolution = false;
    if (isFresh) {
      isFresh = false;
      maxCost = maxCostSource.getAsLong();
      isAtSolution = depth >= minSize && loop.accept(this, standing());
    }
    while (!isAtSolution && untried[position] != Candidates.NONE) {
      maxCost = maxCostSource.getAsLong();
      int paidNodes = meter.spendUpTo(Meter.MAX_STRIDE);
      if (family.hasFastPaths && candidates instanceof RangeCandidates ranges) {
        isAtSolution = loop.walkRanges(this, ranges, paidNodes);
      } else {
        isAtSolution = loop.walk(this, paidNodes);
      }
    }
    return isAtSolution;
  }

  void pauseAt(int position, long cursor, long value) {
    this.position = position;
    untried[position] = cursor;
    values[position] = value;
  }

  @Override
  public boolean hasLowerBounds() {
    return bound != null && flip == 0;
  }

  @Override
  public int[] resumePath() {
    int[] path = new int[position - floor + 1];
    Arrays.setAll(path, i -> elements[floor + i] + 1);
    path[position - floor] = candidates.element(position, untried[position]) + 1;
    return path;
  }

  /** Returns the view of the prefix that {@link #choose} has made. */
  private PrefixView<S> standing() {
    at.size = depth;
    at.last = depth == 0 ? 0 : elements[depth - 1];
    at.value = values[depth];
    return at;
  }

  @Override
  public long solutionsMet() {
    return solutionsMet;
  }

  @Override
  public void pruneAbove(LongSupplier maxCost) {
    maxCostSource = maxCost;
  }

  @Override
  public boolean isSolved() {
    return isEnded;
  }

  @Override
  public int choices() {
    return depth == maxSize ? 1 : IntMath.saturatedAdd(family.endAt.applyAsInt(depth), 1);
  }

  @Override
  public boolean choose(int choice) {
    isAtSolution = false;
    if (choice == 0) {
      isEnded = depth >= minSize;
      return isEnded;
    }
    int element = choice - 1;
    candidates.backUpTo(depth);
    long cursor = candidates.skipTo(depth, offered[depth], element);
    if (cursor == Candidates.NONE
        || candidates.element(depth, cursor) != element
        || !loop.extend(this, at, depth, element, values[depth])) {
      return false;
    }
    depth++;
    values[depth] = at.value;
    offered[depth] = depth == maxSize ? Candidates.NONE : candidates.choose(depth - 1, cursor);
    return true;
  }

  @Override
  public void undo(int choice) {
    isEnded = false;
    if (choice > 0) {
      depth--;
    }
  }

  @Override
  public int[] solution() {
    return Arrays.copyOf(elements, solutionSize);
  }

  @Override
  public long cost() {
    if (isAtSolution) {
      return cost;
    }
    if (!isEnded && depth < maxSize) {
      return depth == 0 ? Long.MIN_VALUE : loop.bound(this, standing());
    }
    boolean isWanted = depth >= minSize && (rule == null || rule.test(standing()));
    return isWanted && score != null ? score.applyAsLong(standing()) ^ flip : Long.MAX_VALUE;
  }
}
