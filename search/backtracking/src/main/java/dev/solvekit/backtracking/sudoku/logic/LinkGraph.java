package dev.solvekit.backtracking.sudoku.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The candidates as numbered nodes, for chains. A <i>group</i> is some nodes of which at most one
 * is true: those of a cell, or those of a digit in a unit. Any two in a group are weakly linked. In
 * an <i>exhaustive</i> group one must be true, so if it has just two they are strongly linked.
 */
final class LinkGraph {
  private final int[] candidates;
  private final int[][] members;
  private final int[][] groupsOf;
  private final int cellGroups;
  private final int exhaustiveGroups;

  LinkGraph(Marks marks) {
    Units units = marks.units();
    int[] everyCell = new int[units.cellCount()];
    Arrays.setAll(everyCell, cell -> cell);
    candidates = marks.list(~0, everyCell);
    List<int[]> groups = new ArrayList<>();
    for (int cell : everyCell) {
      add(groups, marks.list(~0, cell));
    }
    cellGroups = groups.size();
    addUnits(groups, marks, true);
    exhaustiveGroups = groups.size();
    addUnits(groups, marks, false);
    members = groups.toArray(int[][]::new);
    groupsOf = invert(members, candidates.length);
  }

  private void addUnits(List<int[]> groups, Marks marks, boolean withEveryDigit) {
    Units units = marks.units();
    for (int unit = 0; unit < units.count(); unit++) {
      for (int digit = 1; digit <= units.size(); digit++) {
        if (units.hasEveryDigit(unit) == withEveryDigit && marks.places(unit, digit) != 0) {
          add(groups, marks.listAt(1 << digit, unit, marks.places(unit, digit)));
        }
      }
    }
  }

  private void add(List<int[]> groups, int[] group) {
    if (group.length > 1) {
      Arrays.setAll(group, i -> node(group[i]));
      groups.add(group);
    }
  }

  private static int[][] invert(int[][] members, int nodes) {
    int[] counts = new int[nodes];
    for (int[] group : members) {
      for (int node : group) {
        counts[node]++;
      }
    }
    int[][] groupsOf = new int[nodes][];
    Arrays.setAll(groupsOf, node -> new int[counts[node]]);
    for (int group = members.length - 1; group >= 0; group--) {
      for (int node : members[group]) {
        groupsOf[node][--counts[node]] = group;
      }
    }
    return groupsOf;
  }

  int nodeCount() {
    return candidates.length;
  }

  int groupCount() {
    return members.length;
  }

  /** Returns the {@linkplain Candidates candidate} that {@code node} stands for. */
  int candidate(int node) {
    return candidates[node];
  }

  int node(int candidate) {
    return Arrays.binarySearch(candidates, candidate);
  }

  int[] members(int group) {
    return members[group];
  }

  int[] groupsOf(int node) {
    return groupsOf[node];
  }

  boolean isCell(int group) {
    return group < cellGroups;
  }

  boolean isExhaustive(int group) {
    return group < exhaustiveGroups;
  }
}
