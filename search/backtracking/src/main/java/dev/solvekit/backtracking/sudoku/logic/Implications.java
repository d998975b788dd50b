package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.backtracking.sudoku.logic.Finding.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What follows from one assumption, by breadth-first search of a {@link LinkGraph}, so that each
 * consequence has a short proof. A <i>literal</i> says that a node is false ({@code 2 * node}) or
 * true ({@code 2 * node + 1}). A true node makes the rest of its groups false. A false one makes
 * the other node of a strong link true; in a <i>dynamic</i> search, so does the last but one to
 * fall in any exhaustive group. A search takes time linear in the links, but for sizing dynamic
 * proofs.
 */
final class Implications {
  static final int NO_CONTRADICTION = -1;

  private final LinkGraph graph;
  private final LinkKinds kinds;
  private final boolean isDynamic;

  /** The literals reached, in order. */
  private final int[] reached;

  private int count;

  // By literal: the size of its proof, or 0 if it was not reached; and where it came from.
  private final int[] proofSize;
  private final int[] parent;
  private final int[] parentGroup;

  // By group: how many of its nodes have been followed as false, and the sum of those nodes.
  private final int[] fallen;
  private final int[] fallenSum;

  private final int[] proof;
  private final boolean[] isInProof;
  private int contradiction;

  Implications(LinkGraph graph, LinkKinds kinds, boolean isDynamic) {
    this.graph = graph;
    this.kinds = kinds;
    this.isDynamic = isDynamic;
    int literals = 2 * graph.nodeCount();
    reached = new int[literals];
    proofSize = new int[literals];
    parent = new int[literals];
    parentGroup = new int[literals];
    proof = new int[literals];
    isInProof = new boolean[literals];
    fallen = new int[graph.groupCount()];
    fallenSum = new int[graph.groupCount()];
  }

  static int literal(int node, boolean isTrue) {
    return 2 * node + (isTrue ? 1 : 0);
  }

  static int node(int literal) {
    return literal >>> 1;
  }

  static boolean isTrue(int literal) {
    return (literal & 1) != 0;
  }

  /**
   * Follows {@code premise} as far as proofs of {@code longest} literals. A dynamic search ends at
   * its first contradiction.
   */
  void assume(int premise, int longest) {
    for (int i = 0; i < count; i++) {
      proofSize[reached[i]] = 0;
    }
    if (isDynamic) {
      Arrays.fill(fallen, 0);
      Arrays.fill(fallenSum, 0);
    }
    reached[0] = premise;
    proofSize[premise] = 1;
    count = 1;
    contradiction = NO_CONTRADICTION;
    for (int next = 0; next < count && contradiction == NO_CONTRADICTION; next++) {
      int literal = reached[next];
      if (proofSize[literal] < longest) {
        if (isTrue(literal)) {
          followTrue(literal);
        } else {
          followFalse(literal);
        }
      }
    }
  }

  private void followTrue(int literal) {
    for (int group : graph.groupsOf(node(literal))) {
      if (kinds.hasWeak(graph.isCell(group))) {
        for (int other : graph.members(group)) {
          if (other != node(literal)) {
            reach(literal(other, false), literal, group);
          }
        }
      }
    }
  }

  private void followFalse(int literal) {
    for (int group : graph.groupsOf(node(literal))) {
      int[] members = graph.members(group);
      if (!graph.isExhaustive(group) || !kinds.hasStrong(graph.isCell(group))) {
        continue;
      }
      if (members.length == 2) {
        reach(literal(members[0] + members[1] - node(literal), true), literal, group);
      } else if (isDynamic) {
        fallenSum[group] += node(literal);
        if (++fallen[group] == members.length - 1) {
          int last = -fallenSum[group];
          for (int member : members) {
            last += member;
          }
          reach(literal(last, true), literal, group);
        }
      }
    }
  }

  private void reach(int literal, int from, int group) {
    if (proofSize[literal] != 0) {
      return;
    }
    reached[count++] = literal;
    parent[literal] = from;
    parentGroup[literal] = group;
    proofSize[literal] = hasOneCause(literal) ? proofSize[from] + 1 : gatherProof(literal);
    if (isDynamic && proofSize[literal ^ 1] != 0 && contradiction == NO_CONTRADICTION) {
      contradiction = node(literal);
    }
  }

  private boolean hasOneCause(int literal) {
    return !isTrue(literal) || graph.members(parentGroup[literal]).length == 2;
  }

  /** Puts {@code goal} and all that it rests on in {@link #proof}, and returns their number. */
  private int gatherProof(int goal) {
    int size = include(goal, 0);
    for (int i = 0; i < size; i++) {
      int literal = proof[i];
      if (literal == reached[0]) {
        continue;
      }
      if (hasOneCause(literal)) {
        size = include(parent[literal], size);
      } else {
        for (int other : graph.members(parentGroup[literal])) {
          size = other == node(literal) ? size : include(literal(other, false), size);
        }
      }
    }
    for (int i = 0; i < size; i++) {
      isInProof[proof[i]] = false;
    }
    return size;
  }

  private int include(int literal, int size) {
    if (isInProof[literal]) {
      return size;
    }
    isInProof[literal] = true;
    proof[size] = literal;
    return size + 1;
  }

  /** Returns the number of literals reached, the premise included. */
  int count() {
    return count;
  }

  int reached(int index) {
    return reached[index];
  }

  /** Returns the number of literals in the proof of {@code literal}; 0 if it does not follow. */
  int proofSize(int literal) {
    return proofSize[literal];
  }

  /** Returns the node that a dynamic search found both true and false, if any. */
  int contradiction() {
    return contradiction;
  }

  /** Returns the inferences that lead to {@code goal}, each after those that it rests on. */
  List<Link> proofOf(int goal) {
    int[] needed = Arrays.copyOf(proof, gatherProof(goal));
    Arrays.sort(needed);
    List<Link> links = new ArrayList<>();
    for (int i = 1; i < count; i++) {
      int literal = reached[i];
      if (Arrays.binarySearch(needed, literal) >= 0) {
        int[] causes = hasOneCause(literal)
            ? new int[] {node(parent[literal])}
            : graph.members(parentGroup[literal]);
        for (int cause : causes) {
          if (cause != node(literal)) {
            links.add(
                new Link(graph.candidate(cause), graph.candidate(node(literal)), isTrue(literal)));
          }
        }
      }
    }
    return links;
  }
}
