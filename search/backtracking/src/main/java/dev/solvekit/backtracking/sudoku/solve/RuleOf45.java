package dev.solvekit.backtracking.sudoku.solve;

import dev.solvekit.core.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The sums that the cages of a Killer Sudoku imply, as a region of whole rows, columns or boxes
 * adds up to 45 for each. Taking away its cages leaves the sum of a few cells inside it
 * (<i>innies</i>), or of the few by which its cages stick out (<i>outies</i>). Taking the smaller
 * part of each cage that sticks out gives innies less outies, which has the fewest terms.
 */
public final class RuleOf45 {
  /**
   * The digits of the {@code added} cells, less those of the {@code subtracted}, make the total.
   */
  public record Sum(List<Cell> added, List<Cell> subtracted, int total) {
    /** Returns the added cells, and then the subtracted ones. */
    public List<Cell> cells() {
      List<Cell> cells = new ArrayList<>(added);
      cells.addAll(subtracted);
      return cells;
    }

    /** Returns the weight of each of the {@link #cells}. */
    public int[] weights() {
      int[] weights = new int[added.size() + subtracted.size()];
      Arrays.setAll(weights, i -> i < added.size() ? 1 : -1);
      return weights;
    }
  }

  /** A cage that lies partly in a region. */
  private record CutCage(int total, List<Cell> innies, List<Cell> outies) {}

  private static final int SIZE = 9;
  private static final int BOX = 3;
  private static final int UNIT_SUM = 45;

  /** A longer sum seldom rules anything out. */
  private static final int MAX_TERMS = 6;

  private final List<Sum> cages;
  private final List<Sum> implied = new ArrayList<>();

  /** A region and the rest of the grid give the same sums, which are stated once. */
  private final Set<Map.Entry<Set<Cell>, Integer>> known = new HashSet<>();

  private RuleOf45(List<Sum> cages) {
    this.cages = cages;
    cages.forEach(this::isNew);
  }

  public static List<Sum> impliedBy(List<Sum> cages) {
    RuleOf45 rule = new RuleOf45(cages);
    for (int first = 0; first < SIZE; first++) {
      for (int last = first; last < SIZE; last++) {
        rule.addRegion(first, last, 0, SIZE - 1);
        rule.addRegion(0, SIZE - 1, first, last);
      }
    }
    for (int box = 0; box < SIZE; box++) {
      rule.addBlocksOfBoxes(box / BOX * BOX, box % BOX * BOX);
    }
    return rule.implied;
  }

  /** Adds the blocks of up to two boxes by two. */
  private void addBlocksOfBoxes(int top, int left) {
    for (int bottom = top + BOX - 1; bottom < Math.min(SIZE, top + 2 * BOX); bottom += BOX) {
      for (int right = left + BOX - 1; right < Math.min(SIZE, left + 2 * BOX); right += BOX) {
        addRegion(top, bottom, left, right);
      }
    }
  }

  private void addRegion(int top, int bottom, int left, int right) {
    int innieTotal = (bottom - top + 1) * (right - left + 1) / SIZE * UNIT_SUM;
    List<CutCage> cut = new ArrayList<>();
    for (Sum cage : cages) {
      CutCage parts = new CutCage(cage.total(), new ArrayList<>(), new ArrayList<>());
      for (Cell cell : cage.added()) {
        boolean isInside = cell.row() >= top
            && cell.row() <= bottom
            && cell.column() >= left
            && cell.column() <= right;
        (isInside ? parts.innies() : parts.outies()).add(cell);
      }
      if (parts.outies().isEmpty()) {
        innieTotal -= cage.total();
      } else if (!parts.innies().isEmpty()) {
        cut.add(parts);
      }
    }
    addSum(cut, innieTotal, cage -> true);
    addSum(cut, innieTotal, cage -> false);
    addSum(cut, innieTotal, cage -> cage.innies().size() <= cage.outies().size());
  }

  /** The innies of a cage that is not taken {@code byInnies} are its total less its outies. */
  private void addSum(List<CutCage> cut, int innieTotal, Predicate<CutCage> byInnies) {
    List<Cell> innies = new ArrayList<>();
    List<Cell> outies = new ArrayList<>();
    int total = innieTotal;
    for (CutCage cage : cut) {
      if (byInnies.test(cage)) {
        innies.addAll(cage.innies());
      } else {
        outies.addAll(cage.outies());
        total -= cage.total();
      }
    }
    Sum sum =
        innies.isEmpty() ? new Sum(outies, List.of(), -total) : new Sum(innies, outies, total);
    if (innies.size() + outies.size() <= MAX_TERMS && isNew(sum)) {
      implied.add(sum);
    }
  }

  private boolean isNew(Sum sum) {
    return known.add(Map.entry(Set.copyOf(sum.cells()), Math.abs(sum.total())));
  }
}
