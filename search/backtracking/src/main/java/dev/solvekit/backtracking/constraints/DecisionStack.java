package dev.solvekit.backtracking.constraints;

import com.google.common.math.LongMath;
import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import dev.solvekit.backtracking.tree.WalkBudget;
import org.jspecify.annotations.Nullable;

/**
 * The decisions of one run, with two-way branching and propagation after each: the scheme known as
 * MAC (Sabin and Freuder, 1994). Between calls the domains are at the filters' fixed point. It
 * takes exponential time at worst. Not thread-safe.
 */
final class DecisionStack {
  // The slots of a level. The last two are set when the search leaves it by a decision.
  private static final int VARIABLE = 0;
  private static final int VALUE = 1;
  private static final int FIRST_OPEN = 2;
  private static final int TRAIL_MARK = 3;
  private static final int IS_REFUTED = 4;
  private static final int SLOTS = 5;

  final Network network;
  final DomainStore domains;
  final ConflictWeights weights;
  final Nogoods nogoods;

  /** It holds for the variables whose order of values neither the cost nor the user has set. */
  boolean triesGreatestFirst;

  private int[] levels;
  private int depth;

  /** The filter that ended the last propagation, if one did. */
  private @Nullable Filter conflict;

  DecisionStack(Model model, WalkBudget budget) {
    network = new Network(model, budget);
    domains = network.domains;
    weights = new ConflictWeights(network);
    nogoods = new Nogoods(domains);
    levels = budget.ints(SLOTS);
  }

  int depth() {
    return depth;
  }

  /** Propagates at the root, for good. Returns false at a conflict. */
  boolean settleRoot(long maxCost) {
    return !network.isDead && propagate(maxCost);
  }

  /**
   * Returns at most the cost of any solution up to {@code maxCost}, at a settled root. Propagation
   * alone can often refute the lowest costs, and a bisection finds how many.
   */
  long shaveCost(long maxCost) {
    long least = network.objective.leastSum();
    long most = Math.min(maxCost, network.objective.greatestSum());
    int mark = domains.mark();
    while (least < most) {
      long middle = LongMath.mean(least, most);
      if (propagate(middle)) {
        most = middle;
      } else {
        least = middle + 1;
      }
      weights.restore(mark);
    }
    return least;
  }

  /** Picks the decision to make in this state, unless it is solved. */
  void pickDecision() {
    int[] order = network.branchingOrder;
    int place = depth == 0 ? 0 : levels[(depth - 1) * SLOTS + FIRST_OPEN];
    while (place < order.length && domains.isFixed(order[place])) {
      place++;
    }
    int variable = place < order.length ? order[place] : weights.pick();
    levels[depth * SLOTS + FIRST_OPEN] = place;
    levels[depth * SLOTS + VARIABLE] = variable;
    if (variable != ConflictWeights.NONE) {
      boolean isFree = place == order.length && !network.inCost.get(variable);
      boolean descends = isFree ? triesGreatestFirst : network.descending.get(variable);
      levels[depth * SLOTS + VALUE] = descends ? domains.max(variable) : domains.min(variable);
    }
  }

  boolean isSolved() {
    return levels[depth * SLOTS + VARIABLE] == ConflictWeights.NONE;
  }

  /** Returns the number of values of the variable that was picked. */
  int valuesOfPicked() {
    return domains.roughSize(levels[depth * SLOTS + VARIABLE]);
  }

  /** Makes the decision that was picked, or its refutation. At a conflict only weights change. */
  boolean decide(boolean refute, long maxCost) {
    levels = network.budget.ensure(levels, (depth + 2L) * SLOTS);
    int level = depth * SLOTS;
    int variable = levels[level + VARIABLE];
    int value = levels[level + VALUE];
    levels[level + TRAIL_MARK] = domains.mark();
    levels[level + IS_REFUTED] = refute ? 1 : 0;
    conflict = null;
    if ((refute ? domains.remove(variable, value) : domains.fix(variable, value))
        && propagate(maxCost)) {
      depth++;
      return true;
    }
    weights.restore(levels[level + TRAIL_MARK]);
    if (conflict != null) {
      weights.blame(variable, conflict);
    }
    return false;
  }

  private boolean propagate(long maxCost) {
    network.objective.setUpper(maxCost);
    if (maxCost != Long.MAX_VALUE) {
      domains.queue().schedule(network.filters.size() - 1);
    }
    while (true) {
      conflict = domains.queue().propagate();
      int mark = domains.mark();
      if (conflict != null || !nogoods.filter()) {
        domains.queue().clear();
        return false;
      }
      if (domains.mark() == mark) {
        return true;
      }
    }
  }

  void undo() {
    weights.restore(levels[--depth * SLOTS + TRAIL_MARK]);
  }

  /** Records all that lies before the refutation of this state's decision as explored. */
  void recordNogoods() {
    levels[depth * SLOTS + IS_REFUTED] = 1;
    int[] path = network.budget.ints((depth + 1L) * Nogoods.SLOTS);
    for (int level = 0; level <= depth; level++) {
      int variable = levels[level * SLOTS + VARIABLE];
      path[level * Nogoods.SLOTS] = levels[level * SLOTS + IS_REFUTED] == 1 ? ~variable : variable;
      path[level * Nogoods.SLOTS + 1] = levels[level * SLOTS + VALUE];
    }
    nogoods.add(path);
  }
}
