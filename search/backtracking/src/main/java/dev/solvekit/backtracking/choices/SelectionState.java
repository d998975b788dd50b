package dev.solvekit.backtracking.choices;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.math.IntMath;
import dev.solvekit.backtracking.Choices.BufferStep;
import dev.solvekit.backtracking.Choices.ValueStep;
import dev.solvekit.backtracking.Prefix;
import dev.solvekit.backtracking.choices.Family.Order;
import dev.solvekit.backtracking.tree.SelfWalkingState;
import dev.solvekit.backtracking.tree.WalkBudget;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Meter;
import java.lang.invoke.MethodHandles;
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
  /** The operations that call the user's functions, or depend on the family. */
  interface Loop {
    /** Walks on until {@code lastWanted} solutions have been met, or the subtree ends. */
    <S> boolean walk(SelectionState<S> state, long lastWanted);

    /** Does the same for a small family, with fewer branches to mispredict. */
    <S> boolean walkInWord(SelectionState<S> state, WordCursor word, long lastWanted);

    /**
     * Returns the candidates that follow {@code bit}, one of those {@code before} at {@code depth}.
     */
    long candidatesAfter(Order order, WordCursor word, int depth, long before, long bit);

    /** Shows the prefix that has {@code element} at {@code depth}, and says whether it passes. */
    <S> boolean extend(SelectionState<S> state, int depth, int element, long valueBefore);

    /** Returns at most the cost of the selections that start with the prefix shown. */
    <S> long bound(SelectionState<S> state);

    /** Makes the prefix shown stand. Its last element came after {@code tried} in the list. */
    void push(SelectionState<?> state, int depth, int element, int tried);

    /** Returns the element after which a position starts, if the one before has {@code element}. */
    int startAfter(Order order, int element);

    /** Takes back the element at {@code depth}, and returns it. */
    int pop(SelectionState<?> state, int depth);

    /** Counts and visits the selection shown, if it is wanted, and says whether it was. */
    <S> boolean accept(SelectionState<S> state);
  }

  static final int BEFORE_FIRST = -1;

  /** What a budget is charged for one of the user's states. */
  private static final int STATE_BYTES = 64;

  private static final LoopCopies<Loop> LOOPS =
      new LoopCopies<>(MethodHandles.lookup(), Loop.class, new SelectionLoop());

  final Meter meter;
  final Order order;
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
  final PrefixView<S> at;

  // By depth.
  final int[] ends;
  final long[] values;
  final int[] predecessors;

  /** By element. */
  final int[] supplies;

  /** The list of the elements in supply: slot {@code e + 1} has the next after {@code e}. */
  final int[] successors;

  int depth;
  int floor;
  int tried = BEFORE_FIRST;
  long solutionsMet;
  long cost;
  long maxCost = Long.MAX_VALUE;

  private final Loop loop;
  private final @Nullable WordCursor word;
  private LongSupplier maxCostSource = () -> Long.MAX_VALUE;

  /** Whether choice 0 has been made. */
  private boolean isEnded;

  /** Whether the subtree's root has yet to be tried as a selection itself. */
  private boolean isFresh;

  private boolean isAtSolution;

  public SelectionState(Family family, Callbacks<S> callbacks, Goal<S> goal, WalkBudget budget) {
    meter = budget.meter();
    order = family.order;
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
    loop = LOOPS.ownFor(stateStep, bufferStep, valueStep, prefixRule, rule, bound, score, visitor);
    ends = budget.ints(maxSize + 1L);
    for (int position = 0; position < maxSize; position++) {
      ends[position] = family.endAt.applyAsInt(position);
    }
    word = WordCursor.suits(family, ends) ? new WordCursor(family, ends, budget) : null;
    values = budget.longs(maxSize + 1L);
    values[0] = callbacks.startValue();
    predecessors = budget.ints(maxSize);
    at = new PrefixView<>(budget.ints(maxSize), newStates(callbacks.carry().start(), budget));
    supplies = budget.ints(order == Order.WITHIN_SUPPLY ? ends[0] : 0);
    successors = budget.ints(supplies.length + 1L);
    successors[supplies.length] = supplies.length;
    for (int element = supplies.length - 1; element >= 0; element--) {
      supplies[element] = family.supplyOf.applyAsInt(element);
      successors[element] = supplies[element] > 0 ? element : successors[element + 1];
    }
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

  void pauseAt(int depth, int tried) {
    this.depth = depth;
    this.tried = tried;
  }

  @Override
  public void startHere() {
    floor = depth;
    isFresh = true;
  }

  @Override
  public boolean advance(long count) {
    long lastWanted = solutionsMet + count;
    maxCost = maxCostSource.getAsLong();
    isAtSolution = isFresh && acceptsRoot() && solutionsMet == lastWanted;
    isAtSolution = isAtSolution
        || (!isEnded
            && (word == null
                ? loop.walk(this, lastWanted)
                : loop.walkInWord(this, word, lastWanted)));
    return isAtSolution;
  }

  private boolean acceptsRoot() {
    isFresh = false;
    showStanding();
    tried = startOfPosition();
    if (word != null) {
      long allowed = word.inRange[0] & ~word.laterCopies;
      for (int above = 0; above < depth; above++) {
        long bit = word.bitOf(at.elements[above], allowed);
        allowed = loop.candidatesAfter(order, word, above, allowed, bit);
      }
      word.startAt(depth, depth == maxSize ? 0 : allowed);
    }
    return depth >= minSize && loop.accept(this);
  }

  private void showStanding() {
    at.size = depth;
    at.last = depth == 0 ? 0 : at.elements[depth - 1];
    at.value = values[depth];
  }

  private int startOfPosition() {
    return depth == 0 ? BEFORE_FIRST : loop.startAfter(order, at.elements[depth - 1]);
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
    return IntMath.saturatedAdd(ends[depth], 1);
  }

  @Override
  public boolean choose(int choice) {
    isAtSolution = false;
    if (choice == 0) {
      isEnded = depth >= minSize;
      return isEnded;
    }
    int element = choice - 1;
    boolean mayFollow =
        element > startOfPosition() && (supplies.length == 0 || supplies[element] > 0);
    if (!mayFollow || !loop.extend(this, depth, element, values[depth])) {
      return false;
    }
    int predecessor = element - 1;
    while (supplies.length > 0 && predecessor > BEFORE_FIRST && supplies[predecessor] == 0) {
      predecessor--;
    }
    loop.push(this, depth++, element, predecessor);
    return true;
  }

  @Override
  public void undo(int choice) {
    isEnded = false;
    if (choice > 0) {
      loop.pop(this, --depth);
    }
  }

  @Override
  public int[] solution() {
    return at.toArray();
  }

  @Override
  public long cost() {
    if (isAtSolution) {
      return cost;
    }
    showStanding();
    return depth == 0 || depth == maxSize ? Long.MIN_VALUE : loop.bound(this);
  }
}
