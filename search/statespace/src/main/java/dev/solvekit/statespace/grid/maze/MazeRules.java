package dev.solvekit.statespace.grid.maze;

import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.dense.MoveBatch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of a maze, and the moves that they give. Never changed once a maze has them. */
public final class MazeRules {
  private static final StepPass WRAP_AROUND = new WrapAround();
  private static final int[] FIRST_LAYER = {0};

  public MazeMoves moves;
  public boolean waits;
  public boolean wraps;
  public List<StepPass> portals = List.of();
  public int layerCount = 1;
  public int[] startLayers = FIRST_LAYER;
  public @Nullable StepPass layerRule;
  public List<StepPass> filters = List.of();
  public MazeCosts costs = MazeCosts.UNIT;

  /** Takes the place of {@link #costs}. */
  public @Nullable StepPass costRule;

  public MazeRules(MazeMoves moves) {
    this.moves = moves;
  }

  public MazeRules copy() {
    MazeRules copy = new MazeRules(moves);
    copy.waits = waits;
    copy.wraps = wraps;
    copy.portals = portals;
    copy.layerCount = layerCount;
    copy.startLayers = startLayers;
    copy.layerRule = layerRule;
    copy.filters = filters;
    copy.costs = costs;
    copy.costRule = costRule;
    return copy;
  }

  public static List<StepPass> plus(List<StepPass> passes, StepPass last) {
    List<StepPass> all = new ArrayList<>(passes);
    all.add(last);
    return List.copyOf(all);
  }

  /** Returns whether every move but waiting is one of {@link #moves} that stays on the board. */
  boolean isFlat() {
    return !wraps && portals.isEmpty();
  }

  /** Returns whether the board alone says where a move can go. */
  boolean isPlain() {
    return isFlat() && layerRule == null && filters.isEmpty();
  }

  /** Fills a batch with the moves of its states, one pass after another. */
  void expand(MoveBatch batch) {
    moves.list(batch);
    if (waits) {
      batch.addLoops(moves.waitLabel());
    }
    if (wraps) {
      WRAP_AROUND.run(batch, this);
    }
    for (int pass = 0; pass < portals.size(); pass++) {
      portals.get(pass).run(batch, this);
    }
    if (layerRule != null) {
      layerRule.run(batch, this);
    }
    for (int pass = 0; pass < filters.size(); pass++) {
      batch.dropUnwanted();
      filters.get(pass).run(batch, this);
    }
    if (batch.refused() == Graph.NONE && (layerRule != null || !filters.isEmpty())) {
      batch.dropUnwanted();
    }
    if (batch.needsCosts) {
      (costRule == null ? costs : costRule).run(batch, this);
    }
  }
}
