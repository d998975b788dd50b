package dev.solvekit.backtracking.constraints.filters;

import com.google.common.primitives.Longs;
import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A sequence that a deterministic automaton accepts (Pesant, <i>A regular language membership
 * constraint</i>, 2004). One pass finds the states that each position can be reached in, a pass
 * back finds those that lead to acceptance, and a symbol stays if it joins two such states.
 *
 * <p>Sets of states are bitsets. The transitions on one symbol that go equally far, from one word
 * of states to one other, are made at once by a mask and a rotation, and are called a <i>shift</i>.
 * A line of a nonogram has three. A call takes the positions times the shifts.
 */
public final class AutomatonFilter extends Filter {
  private record Shift(int symbol, int fromWord, int toWord, int distance) {}

  /** A shift, and its entry in the map that collects them. */
  private static final int SHIFT_BYTES = 96;

  private final long firstSymbol;
  private final int words;
  private final long[] accepting;
  private final Shift[] shifts;

  /** By shift: the states of its first word that make it. */
  private final long[] masks;

  /** By position, the end included: a set of states. */
  private final long[] reached;

  /** The set of states that the pass back is making. Empty between positions. */
  private final long[] kept;

  /** By position: the symbols in its domain. */
  private final long[] symbols;

  /**
   * The variables' values are among the {@code symbolCount}, at most 64, from {@code firstSymbol}.
   */
  public AutomatonFilter(
      DomainStore domains,
      int[] scope,
      int firstSymbol,
      int symbolCount,
      Automaton automaton,
      WalkBudget budget) {
    super(domains, scope, Event.ANY);
    this.firstSymbol = firstSymbol;
    words = (automaton.states() - 1) / Long.SIZE + 1;
    accepting = budget.longs(words);
    reached = budget.longs((scope.length + 1L) * words);
    kept = budget.longs(words);
    symbols = budget.longs(scope.length);
    Map<Shift, Long> found = new LinkedHashMap<>();
    for (int state = 0; state < automaton.states(); state++) {
      budget.checkEvery(state);
      accepting[state >>> 6] |= automaton.accepts().test(state) ? 1L << state : 0;
      int known = found.size();
      for (int symbol = 0; symbol < symbolCount; symbol++) {
        int next = automaton.next().applyAsInt(state, firstSymbol + symbol);
        if (next >= 0 && next < automaton.states()) {
          Shift shift = new Shift(symbol, state >>> 6, next >>> 6, (next - state) & 63);
          found.merge(shift, 1L << state, (some, more) -> some | more);
        }
      }
      if (found.size() > known) {
        budget.reserve((long) (found.size() - known) * SHIFT_BYTES);
      }
    }
    shifts = found.keySet().toArray(new Shift[0]);
    masks = Longs.toArray(found.values());
  }

  @Override
  protected boolean isIdempotent() {
    return !hasRepeats(scope);
  }

  @Override
  public boolean filter() {
    Arrays.fill(reached, 0);
    reached[0] = 1;
    for (int position = 0; position < scope.length; position++) {
      symbols[position] = domains.window(scope[position], firstSymbol);
      stepForward(position * words, symbols[position]);
    }
    long accepted = 0;
    for (int word = 0; word < words; word++) {
      reached[scope.length * words + word] &= accepting[word];
      accepted |= reached[scope.length * words + word];
    }
    if (accepted == 0) {
      return false;
    }
    for (int position = scope.length - 1; position >= 0; position--) {
      long unsupported = symbols[position] & ~stepBack(position * words, symbols[position]);
      if (unsupported != 0 && !domains.removeAll(scope[position], firstSymbol, unsupported)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the states that make a shift, or none if its symbol is not {@code allowed}. */
  private long takers(int shift, long allowed) {
    return masks[shift] & -(allowed >>> shifts[shift].symbol & 1);
  }

  /** Returns the bit of a shift's symbol, or 0 if there are no {@code states}. */
  private long symbolIfAny(int shift, long states) {
    return (states | -states) >>> 63 << shifts[shift].symbol;
  }

  private void stepForward(int at, long allowed) {
    for (int i = 0; i < shifts.length; i++) {
      Shift shift = shifts[i];
      long from = reached[at + shift.fromWord] & takers(i, allowed);
      reached[at + words + shift.toWord] |= Long.rotateLeft(from, shift.distance);
    }
  }

  /** Keeps the states at a position that lead on to kept ones, and returns by which symbols. */
  private long stepBack(int at, long allowed) {
    long supported = 0;
    for (int i = 0; i < shifts.length; i++) {
      Shift shift = shifts[i];
      long from = reached[at + shift.fromWord] & takers(i, allowed);
      long leadOn = from & Long.rotateRight(reached[at + words + shift.toWord], shift.distance);
      kept[shift.fromWord] |= leadOn;
      supported |= symbolIfAny(i, leadOn);
    }
    for (int word = 0; word < words; word++) {
      reached[at + word] = kept[word];
      kept[word] = 0;
    }
    return supported;
  }
}
