package dev.solvekit.backtracking;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A node of a lopsided tree that its seed determines; the cost never falls on the way down. */
record RandomTree(long seed, int levelsLeft, long cost) {
  List<RandomTree> children() {
    SplittableRandom random = new SplittableRandom(seed);
    List<RandomTree> children = new ArrayList<>();
    for (int i = levelsLeft == 0 ? 0 : random.nextInt(6); i > 0; i--) {
      children.add(new RandomTree(random.nextLong(), levelsLeft - 1, cost + random.nextInt(3)));
    }
    return children;
  }

  boolean isSolution() {
    return Math.floorMod(seed, levelsLeft == 0 ? 2 : 25) == 1;
  }

  /** The slow, obvious twin of the engine. */
  List<RandomTree> solutionsByRecursion() {
    return isSolution()
        ? List.of(this)
        : children().stream()
            .flatMap(child -> child.solutionsByRecursion().stream())
            .toList();
  }

  Backtracking<RandomTree> asObjects() {
    return ChoiceTree.from(this, RandomTree::children)
        .cost(RandomTree::cost)
        .solvedWhen(RandomTree::isSolution);
  }

  Backtracking<RandomTree> inPlace() {
    return Backtracking.over(() -> new StrictState(this));
  }

  /** Offers a choice that fails before each that works, and holds the engine to its protocol. */
  private static final class StrictState implements Backtrackable<RandomTree> {
    private final List<RandomTree> path = new ArrayList<>();
    private final List<Integer> made = new ArrayList<>();
    private boolean justArrived = true;
    private boolean mayChoose;

    StrictState(RandomTree root) {
      path.add(root);
    }

    @Override
    public boolean isSolved() {
      require(justArrived);
      return solution().isSolution();
    }

    @Override
    public int choices() {
      require(justArrived && !solution().isSolution());
      justArrived = false;
      mayChoose = true;
      return 2 * solution().children().size();
    }

    @Override
    public boolean choose(int choice) {
      require(mayChoose);
      if (choice % 2 == 0) {
        return false;
      }
      path.add(solution().children().get(choice / 2));
      made.add(choice);
      justArrived = true;
      mayChoose = false;
      return true;
    }

    @Override
    public void undo(int choice) {
      require(made.remove(made.size() - 1) == choice);
      path.remove(path.size() - 1);
      justArrived = false;
      mayChoose = true;
    }

    @Override
    public RandomTree solution() {
      return path.get(path.size() - 1);
    }

    @Override
    public long cost() {
      return solution().cost();
    }

    private static void require(boolean inTurn) {
      if (!inTurn) {
        throw new AssertionError("called out of turn");
      }
    }
  }
}
