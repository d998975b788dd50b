package dev.solvekit.backtracking.choices;

import dev.solvekit.backtracking.Choices.BufferStep;
import dev.solvekit.backtracking.Choices.ValueStep;
import dev.solvekit.backtracking.Prefix;
import dev.solvekit.backtracking.choices.Family.Order;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Meter;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Lexicographic generation with restricted prefixes (Knuth, <i>The Art of Computer Programming</i>,
 * 7.2.1.2, Algorithm X), for every {@link Family}, in constant time for a prefix.
 *
 * <p>The first {@code depth} elements stand, and {@code tried} is the element after which the next
 * position goes on. Each list of callback classes gets its own copy of this class, so every call of
 * a callback, and every test of the family, must stand here.
 */
final class SelectionLoop implements SelectionState.Loop {
  @Override
  public <S> boolean walk(SelectionState<S> state, long lastWanted) {
    Meter meter = state.meter;
    int[] ends = state.ends;
    int[] successors = state.successors;
    boolean hasSupply = state.order == Order.WITHIN_SUPPLY;
    int depth = state.depth;
    int tried = state.tried;
    while (true) {
      int element = hasSupply ? successors[tried + 1] : tried + 1;
      if (element >= ends[depth]) {
        if (depth == state.floor) {
          state.pauseAt(depth, tried);
          return false;
        }
        tried = pop(state, --depth);
        continue;
      }
      meter.tick();
      if (!extend(state, depth, element, state.values[depth])) {
        tried = element;
        continue;
      }
      boolean isSelection = depth + 1 >= state.minSize;
      if (depth + 1 == state.maxSize) {
        tried = element;
      } else if (state.bound == null || bound(state) <= state.maxCost) {
        push(state, depth++, element, tried);
        tried = startAfter(state.order, element);
      } else {
        tried = element;
        continue;
      }
      if (isSelection && accept(state) && state.solutionsMet == lastWanted) {
        state.pauseAt(depth, tried);
        return true;
      }
    }
  }

  @Override
  public <S> boolean walkInWord(SelectionState<S> state, WordCursor word, long lastWanted) {
    word.lastWanted = lastWanted;
    for (int depth = word.depth; depth >= state.floor; depth--) {
      if (tryEach(
          state, word, depth, word.candidates[depth], word.untried[depth], state.values[depth])) {
        return true;
      }
    }
    word.depth = state.floor - 1;
    return false;
  }

  /**
   * Recursive, to a depth of at most 64, though a position's last candidate goes on in the same
   * frame. A pause leaves each level's arguments in the cursor.
   */
  private <S> boolean tryEach(
      SelectionState<S> state,
      WordCursor word,
      int firstDepth,
      long firstAllowed,
      long untried,
      long firstValue) {
    int depth = firstDepth;
    long allowed = firstAllowed;
    long value = firstValue;
    for (long rest = untried; rest != 0; ) {
      long bit = rest & -rest;
      rest ^= bit;
      int size = depth + 1;
      state.meter.tick();
      if (!extend(state, depth, word.elementOf[Long.numberOfTrailingZeros(bit)], value)) {
        continue;
      }
      long nextValue = state.at.value;
      long next = 0;
      if (size != state.maxSize) {
        if (state.bound != null && bound(state) > state.maxCost) {
          continue;
        }
        next = candidatesAfter(state.order, word, depth, allowed, bit);
      }
      if (size >= state.minSize && accept(state) && state.solutionsMet == word.lastWanted) {
        word.startAt(size, next);
        state.values[size] = nextValue;
      } else if (rest == 0) {
        depth = size;
        allowed = next;
        rest = next;
        value = nextValue;
        continue;
      } else if (next == 0 || !tryEach(state, word, size, next, next, nextValue)) {
        continue;
      }
      word.pause(firstDepth, depth, allowed, rest);
      state.values[depth] = value;
      return true;
    }
    return false;
  }

  @Override
  public long candidatesAfter(Order order, WordCursor word, int depth, long before, long bit) {
    if (order == Order.WITHIN_SUPPLY) {
      return (before ^ bit) | (bit << 1 & word.laterCopies);
    }
    if (order == Order.ANY) {
      return word.inRange[depth + 1];
    }
    return word.inRange[depth + 1] & (order == Order.ASCENDING ? -bit << 1 : -bit);
  }

  @Override
  public <S> boolean extend(SelectionState<S> state, int depth, int element, long before) {
    PrefixView<S> at = state.at;
    at.elements[depth] = element;
    at.size = depth + 1;
    at.last = element;
    carryState(state, depth);
    ValueStep<S> valueStep = state.valueStep;
    if (valueStep != null) {
      at.value = valueStep.next(before, at);
    }
    Predicate<? super Prefix<S>> rule = state.prefixRule;
    return rule == null || rule.test(at);
  }

  private static <S> void carryState(SelectionState<S> state, int depth) {
    PrefixView<S> at = state.at;
    BiFunction<? super S, Prefix<?>, ? extends S> stateStep = state.stateStep;
    if (stateStep != null) {
      at.states[depth + 1] = stateStep.apply(at.stateAt(depth), at);
    }
    BufferStep<S> bufferStep = state.bufferStep;
    if (bufferStep != null) {
      bufferStep.fill(at.stateAt(depth), at, at.stateAt(depth + 1));
    }
  }

  @Override
  public <S> long bound(SelectionState<S> state) {
    ToLongFunction<? super Prefix<S>> bound = state.bound;
    return bound == null ? Long.MIN_VALUE : bound.applyAsLong(state.at) ^ state.flip;
  }

  @Override
  public void push(SelectionState<?> state, int depth, int element, int tried) {
    state.values[depth + 1] = state.at.value;
    if (state.order == Order.WITHIN_SUPPLY) {
      // Unlinks the element if that was its last copy, without a branch that could be mispredicted.
      int[] successors = state.successors;
      int isUsedUp = (--state.supplies[element] - 1) >> 31;
      successors[tried + 1] = element + ((successors[element + 1] - element) & isUsedUp);
      state.predecessors[depth] = tried;
    }
  }

  @Override
  public int startAfter(Order order, int element) {
    if (order == Order.ASCENDING) {
      return element;
    }
    return order == Order.NOT_DESCENDING ? element - 1 : SelectionState.BEFORE_FIRST;
  }

  @Override
  public int pop(SelectionState<?> state, int depth) {
    int element = state.at.elements[depth];
    if (state.order == Order.WITHIN_SUPPLY) {
      state.supplies[element]++;
      state.successors[state.predecessors[depth] + 1] = element;
    }
    return element;
  }

  @Override
  public <S> boolean accept(SelectionState<S> state) {
    Predicate<? super Prefix<S>> rule = state.rule;
    if (rule != null && !rule.test(state.at)) {
      return false;
    }
    ToLongFunction<? super Prefix<S>> score = state.score;
    long cost = score == null ? 0 : score.applyAsLong(state.at) ^ state.flip;
    if (cost > state.maxCost) {
      return false;
    }
    state.cost = cost;
    Visitor<? super Prefix<S>> visitor = state.visitor;
    if (visitor != null) {
      state.meter.checkSignals();
    }
    state.solutionsMet++;
    if (visitor != null && !visitor.visit(state.at)) {
      throw new LimitReached(StopReason.VISITOR);
    }
    return true;
  }
}
