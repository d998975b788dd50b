package dev.solvekit.backtracking.choices;

import static java.util.Objects.requireNonNullElse;

import dev.solvekit.backtracking.Choices.BufferStep;
import dev.solvekit.backtracking.Choices.ValueStep;
import dev.solvekit.backtracking.Prefix;
import dev.solvekit.backtracking.choices.SelectionState.Given;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.LoopCopies;
import java.lang.invoke.MethodHandles;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Lexicographic generation with restricted prefixes (Knuth, <i>The Art of Computer Programming</i>,
 * 7.2.1.2, Algorithm X), for every {@link Family}, in constant time for a prefix.
 *
 * <p>Each list of callback classes gets its own copy of this class, so every call of a callback
 * must stand here. A walk leaves the budget to its caller and has a view of its own. So once the
 * callbacks are inlined it makes no call, and the JIT keeps the view in registers.
 */
final class SelectionLoop implements SelectionState.Loop {
  /** A copy's code for the others is dropped. The shared loop has to test each for null. */
  private static final Given GIVEN =
      requireNonNullElse(LoopCopies.constantOf(MethodHandles.lookup(), Given.class), Given.ANY);

  @Override
  public <S> boolean walk(SelectionState<S> state, int paidNodes) {
    Candidates candidates = state.candidates;
    PrefixView<S> at = new PrefixView<>(
        state.elements, state.states, GIVEN.valueStep() && state.valueStep != null);
    long[] untried = state.untried;
    long[] values = state.values;
    int[] openAbove = state.openAbove;
    int position = state.position;
    int open = openAbove[position];
    long cursor = untried[position];
    long value = values[position];
    boolean pauses = false;
    int credit = paidNodes;
    try {
      while (credit > 0) {
        credit--;
        int size = position + 1;
        long next = candidates.rest(cursor);
        if (extend(state, at, position, candidates.element(position, cursor), value)) {
          if (size == state.maxSize) {
            pauses = accept(state, at);
          } else if (mayImprove(state, at)) {
            pauses = size >= state.minSize && accept(state, at);
            untried[position] = next;
            values[position] = value;
            openAbove[position] = open;
            open = next == Candidates.NONE ? open : position;
            next = candidates.choose(position++, cursor);
            value = at.value;
          }
        }
        cursor = next;
        if (cursor == Candidates.NONE) {
          if (open == SelectionState.NO_POSITION) {
            break;
          }
          position = open;
          candidates.backUpTo(position);
          cursor = untried[position];
          value = values[position];
          open = openAbove[position];
        }
        if (pauses) {
          break;
        }
      }
    } finally {
      state.meter.giveBack(credit);
    }
    state.pauseAt(position, cursor, value);
    openAbove[position] = open;
    return pauses;
  }

  @Override
  public <S> boolean walkRanges(SelectionState<S> state, RangeCandidates ranges, int paidNodes) {
    PrefixView<S> at = new PrefixView<>(
        state.elements, state.states, GIVEN.valueStep() && state.valueStep != null);
    int[] ends = ranges.ends;
    long[] values = state.values;
    int position = state.position;
    int end = ends[position];
    int element = ranges.element(position, state.untried[position]);
    long value = values[position];
    boolean pauses = false;
    int credit = paidNodes;
    try {
      walking:
      while (true) {
        while (element >= end) {
          if (position == state.floor) {
            break walking;
          }
          element = at.elements[--position] + 1;
          value = values[position];
          end = ends[position];
        }
        if (credit == 0 || pauses) {
          break;
        }
        int size = position + 1;
        if (size == state.maxSize) {
          // Most selections differ only in their last element, and this loop is a counted one.
          int stop = element + Math.min(end - element, credit);
          while (element < stop) {
            credit--;
            if (extend(state, at, position, element++, value) && accept(state, at)) {
              pauses = true;
              break;
            }
          }
          continue;
        }
        credit--;
        if (extend(state, at, position, element++, value) && mayImprove(state, at)) {
          int first = ranges.firstAfter(at.last);
          if (first < ends[size]) {
            position = size;
            element = first;
            end = ends[size];
            value = at.value;
            values[size] = value;
          }
          pauses = size >= state.minSize && accept(state, at);
        }
      }
    } finally {
      state.meter.giveBack(credit);
    }
    state.pauseAt(position, (long) end - element, value);
    return pauses;
  }

  @Override
  public <S> boolean extend(
      SelectionState<S> state, PrefixView<S> at, int position, int element, long before) {
    at.elements[position] = element;
    at.size = position + 1;
    at.last = element;
    BiFunction<? super S, Prefix<?>, ? extends S> stateStep = state.stateStep;
    if (GIVEN.stateStep() && stateStep != null) {
      at.states[position + 1] = stateStep.apply(at.stateAt(position), at);
    }
    BufferStep<S> bufferStep = state.bufferStep;
    if (GIVEN.bufferStep() && bufferStep != null) {
      bufferStep.fill(at.stateAt(position), at, at.stateAt(position + 1));
    }
    ValueStep<S> valueStep = state.valueStep;
    if (GIVEN.valueStep() && valueStep != null) {
      at.value = valueStep.next(before, at);
    }
    Predicate<? super Prefix<S>> rule = state.prefixRule;
    return !GIVEN.prefixRule() || rule == null || rule.test(at);
  }

  private <S> boolean mayImprove(SelectionState<S> state, PrefixView<S> at) {
    return !GIVEN.bound() || bound(state, at) <= state.maxCost;
  }

  @Override
  public <S> long bound(SelectionState<S> state, PrefixView<S> at) {
    ToLongFunction<? super Prefix<S>> bound = state.bound;
    return bound == null ? Long.MIN_VALUE : bound.applyAsLong(at) ^ state.flip;
  }

  @Override
  public <S> boolean accept(SelectionState<S> state, PrefixView<S> at) {
    Predicate<? super Prefix<S>> rule = state.rule;
    if (GIVEN.rule() && rule != null && !rule.test(at)) {
      return false;
    }
    ToLongFunction<? super Prefix<S>> score = state.score;
    if (GIVEN.score() && score != null) {
      long cost = score.applyAsLong(at) ^ state.flip;
      if (cost > state.maxCost) {
        return false;
      }
      state.cost = cost;
    }
    Visitor<? super Prefix<S>> visitor = state.visitor;
    if (GIVEN.visitor() && visitor != null) {
      state.meter.checkSignals();
      if (!visitor.visit(at)) {
        state.solutionsMet++;
        throw new LimitReached(StopReason.VISITOR);
      }
    }
    if (++state.solutionsMet != state.lastWanted) {
      return false;
    }
    state.solutionSize = at.size;
    return true;
  }
}
