package dev.solvekit.backtracking.constraints;

import static java.util.Objects.requireNonNull;

import dev.solvekit.backtracking.tree.RestartingState;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Model} as a tree of choices, with restarts after geometrically more backtracks (Walsh,
 * <i>Search in a small world</i>, 1999). An early mistake then costs one short run, and not the
 * whole search. {@link Nogoods} keep the runs apart, and {@link ConflictWeights} carry over. Until
 * there is a solution, the runs take turns to try least and greatest values first.
 *
 * <pre>
 *   start ── 1 ── start ── 1 ── last run
 *     │0            │0
 *   run 0         run 1
 * </pre>
 *
 * <p>The last run comes once there is a solution and the search has gone on long enough to be worth
 * sharing. Its top always branches on the weights and the cost limit that it began with. Each
 * subtree below starts from those weights and learns for itself, so it is the same on any thread.
 */
public final class ConstraintSearch implements RestartingState<int[]> {
  /** When to restart, and when to stop doing so, in backtracks. */
  public record Schedule(long firstRun, long beforeLastRun) {
    public static final Schedule DEFAULT = new Schedule(100, 50_000);
  }

  /** A state belongs to the last run's top while it has more than this share of all assignments. */
  private static final double TOP_SHARE = 1.0 / 256;

  private static final int MAX_TOP_DEPTH = 64;

  private final DecisionStack stack;
  private final Schedule schedule;
  private LongSupplier maxCost = () -> Long.MAX_VALUE;
  private boolean isMinimizing;
  private boolean isDead;
  private boolean isInRun;
  private boolean isCutOff;
  private boolean hasSolution;
  private long backtracks;
  private long runLength;
  private long runEnd;
  private boolean omitsLastRun;

  /** No solution that is still wanted costs less. */
  private long leastCost = Long.MIN_VALUE;

  /** What the last run began with, once it has. */
  private @Nullable ConflictWeights topWeights;

  private long topMaxCost;

  /** By depth, down to the first state below the top: its share. */
  private final double[] shares = new double[MAX_TOP_DEPTH + 1];

  /** The states on the path above this depth are of the last run's top. */
  private int topDepth;

  public ConstraintSearch(Model model, Schedule schedule, WalkBudget budget) {
    this.stack = new DecisionStack(model, budget);
    this.schedule = schedule;
    this.runLength = schedule.firstRun();
    isDead = !stack.settleRoot(Long.MAX_VALUE);
    stack.pickDecision();
  }

  @Override
  public boolean isSolved() {
    boolean isSolved = !isDead && stack.isSolved();
    hasSolution |= isSolved;
    return isSolved;
  }

  @Override
  public int choices() {
    return isDead ? 0 : 2;
  }

  @Override
  public boolean choose(int choice) {
    if (!isInRun) {
      return choice == 0 ? startRun() : restart();
    }
    boolean refute = choice == 1;
    if (isCutOff || (refute && ++backtracks > runEnd && cutOff())) {
      return false;
    }
    if (canSplit()) {
      return decideInTop(refute);
    }
    boolean leadsOn = stack.decide(refute, maxCost.getAsLong());
    if (leadsOn) {
      stack.pickDecision();
    }
    return leadsOn;
  }

  private boolean startRun() {
    runEnd = backtracks + runLength;
    runLength += runLength / 2 + 1;
    isInRun = true;
    return true;
  }

  private boolean cutOff() {
    stack.recordNogoods();
    isCutOff = true;
    return true;
  }

  /** Returns false if the run before came to its end, or nothing is left after it. */
  private boolean restart() {
    if (!isCutOff || !stack.settleRoot(maxCost.getAsLong())) {
      return false;
    }
    isCutOff = false;
    stack.triesGreatestFirst = !hasSolution && !stack.triesGreatestFirst;
    if (isMinimizing) {
      leastCost = Math.max(leastCost, stack.shaveCost(maxCost.getAsLong()));
    }
    if (hasSolution && backtracks >= schedule.beforeLastRun()) {
      startLastRun(stack.weights, maxCost.getAsLong());
      return !omitsLastRun;
    }
    stack.pickDecision();
    return true;
  }

  private void startLastRun(ConflictWeights weights, long maxCostAtStart) {
    topWeights = new ConflictWeights(stack.network);
    topWeights.copy(weights);
    stack.weights.copy(weights);
    topMaxCost = maxCostAtStart;
    shares[0] = 1;
    topDepth = 1;
    runEnd = Long.MAX_VALUE;
    isInRun = true;
    stack.pickDecision();
  }

  private boolean decideInTop(boolean refute) {
    int depth = stack.depth();
    double shareOfValue = shares[depth] / stack.valuesOfPicked();
    if (!stack.decide(refute, topMaxCost)) {
      return false;
    }
    shares[depth + 1] = refute ? shares[depth] - shareOfValue : shareOfValue;
    boolean isTop = shares[depth + 1] > TOP_SHARE && depth + 1 < MAX_TOP_DEPTH;
    topDepth = isTop ? depth + 2 : depth + 1;
    stack.weights.copy(requireNonNull(topWeights));
    stack.pickDecision();
    return true;
  }

  @Override
  public void undo(int choice) {
    if (stack.depth() > 0) {
      stack.undo();
    } else {
      isInRun = false;
    }
  }

  @Override
  public int[] solution() {
    int[] values = new int[stack.domains.variableCount()];
    Arrays.setAll(values, stack.domains::min);
    return values;
  }

  @Override
  public long cost() {
    return Math.max(leastCost, stack.network.objective.leastSum());
  }

  @Override
  public void pruneAbove(LongSupplier maxCost) {
    this.maxCost = maxCost;
    isMinimizing = true;
  }

  @Override
  public void omitLastRun() {
    omitsLastRun = true;
  }

  @Override
  public boolean hasOmittedLastRun() {
    return topWeights != null;
  }

  @Override
  public void takeOverLastRun(RestartingState<?> earlier) {
    ConstraintSearch other = (ConstraintSearch) earlier;
    stack.domains.copyCells(other.stack.domains);
    stack.nogoods.addAll(other.stack.nogoods);
    startLastRun(other.stack.weights, other.topMaxCost);
  }

  @Override
  public boolean canSplit() {
    return stack.depth() < topDepth;
  }
}
