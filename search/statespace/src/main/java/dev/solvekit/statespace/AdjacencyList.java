package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;

/**
 * The moves of an {@link IntSpace} that is given as a list of edges. An edge is {@code {from, to}},
 * which costs 1, or {@code {from, to, cost}}.
 *
 * <pre>{@code
 * int[][] roads = {{1, 2, 5}, {2, 3, 4}, {3, 1, 12}};
 * long length = IntSpace.between(1, 3, AdjacencyList.undirected(roads))
 *     .from(1)
 *     .toState(3)
 *     .cheapest()
 *     .orElseThrow()
 *     .cost(); // 9
 * }</pre>
 *
 * <p>Vertices are from 0 and below 2<sup>30</sup>, and a vertex's moves come in the order of its
 * edges. It holds eight bytes a move, and four for each number up to the greatest vertex. Immutable
 * and thread-safe.
 */
public final class AdjacencyList implements IntSpace.Moves {
  /** A vertex's moves run from here up to the next vertex's. */
  private final int[] firsts;

  /** The cost in the high half, and the target in the low. */
  private final long[] moves;

  /** A counting sort. Each edge leaves by each of {@code sourceEnds}, which are 0 or 1. */
  private AdjacencyList(int[][] edges, int... sourceEnds) {
    firsts = new int[checkedVertexCount(edges) + 1];
    moves = new long[Math.multiplyExact(edges.length, sourceEnds.length)];
    for (int[] edge : edges) {
      for (int end : sourceEnds) {
        firsts[edge[end]]++;
      }
    }
    for (int vertex = 1; vertex < firsts.length; vertex++) {
      firsts[vertex] += firsts[vertex - 1];
    }
    for (int i = edges.length - 1; i >= 0; i--) {
      int[] edge = edges[i];
      long cost = edge.length == 3 ? edge[2] : 1;
      for (int end : sourceEnds) {
        moves[--firsts[edge[end]]] = cost << Integer.SIZE | edge[1 - end];
      }
    }
  }

  /** Returns a move along each edge. */
  public static AdjacencyList directed(int[][] edges) {
    return new AdjacencyList(edges, 0);
  }

  /** Returns a move against each edge, for the distances <i>to</i> a vertex. */
  public static AdjacencyList reversed(int[][] edges) {
    return new AdjacencyList(edges, 1);
  }

  /** Returns a move along each edge and one against it. */
  public static AdjacencyList undirected(int[][] edges) {
    return new AdjacencyList(edges, 0, 1);
  }

  private static int checkedVertexCount(int[][] edges) {
    int greatest = -1;
    for (int i = 0; i < edges.length; i++) {
      int[] edge = edges[i];
      boolean hasShape = edge.length == 2 || edge.length == 3;
      if (!hasShape || (edge[0] | edge[1] | edge[edge.length - 1]) < 0) {
        throw new IllegalArgumentException(
            "edge " + i + " is " + Arrays.toString(edge) + ", not two or three numbers from 0");
      }
      greatest = Math.max(greatest, Math.max(edge[0], edge[1]));
    }
    checkArgument(
        greatest < NumberedSpace.MAX_STATES,
        "the vertex %s is not below the limit of %s",
        greatest,
        NumberedSpace.MAX_STATES);
    return greatest + 1;
  }

  @Override
  public void from(int state, NextStates next) {
    if (state >= 0 && state < firsts.length - 1) {
      for (int move = firsts[state], end = firsts[state + 1]; move < end; move++) {
        next.addAtCost(moves[move] >>> Integer.SIZE, (int) moves[move]);
      }
    }
  }
}
