package dev.solvekit.statespace.grid;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import java.util.List;

/**
 * A grid puzzle as a state space. A key has each set of interchangeable bodies sorted by anchor.
 */
final class GridRules implements Rules {
  private final Layout layout;
  private final Goal forbidden;
  private final boolean hasKeys;

  GridRules(Layout layout, Goal forbidden) {
    this.layout = layout;
    this.forbidden = forbidden;
    boolean anyFollower = false;
    for (int slot = 0; slot < layout.bodies.length; slot++) {
      anyFollower |= layout.leaders[slot] != slot;
    }
    hasKeys = anyFollower;
  }

  @Override
  public int width() {
    return layout.width;
  }

  @Override
  public void addStarts(StateBatch out) {
    int[] anchors = new int[layout.bodies.length];
    for (int slot = 0; slot < anchors.length; slot++) {
      anchors[slot] = layout.start(slot);
    }
    layout.add(anchors, /* label= */ 0, /* cost= */ 0, out);
  }

  @Override
  public Expander open(StateBatch out, Memory memory) {
    Expander moves = allMoves(out, memory);
    if (forbidden == Goal.NONE) {
      return moves;
    }
    return (states, index) -> {
      int first = out.size();
      moves.expand(states, index);
      out.removeFrom(first, forbidden);
    };
  }

  private Expander allMoves(StateBatch out, Memory memory) {
    if (MarbleTilts.suits(layout)) {
      return new MarbleTilts(layout, out, memory);
    }
    if (MoveTable.suits(layout)) {
      return new MoveTable(layout, out);
    }
    Scene scene = new Scene(layout, out, memory);
    Mover mover = new Mover(scene, memory);
    Tilter tilter = new Tilter(scene);
    return (states, index) -> {
      scene.read(states, index);
      tilter.offerTilts();
      offerLoneMoves(scene, mover);
    };
  }

  private void offerLoneMoves(Scene scene, Mover mover) {
    scene.placeAll(scene.anchors);
    for (int slot = 0; slot < scene.anchors.length; slot++) {
      if (scene.anchors[slot] != layout.sunk) {
        mover.offerMoves(slot);
      }
    }
    scene.liftAll(scene.anchors);
  }

  @Override
  public boolean hasKeys() {
    return hasKeys;
  }

  /** An insertion sort, as a move leaves the bodies of a key nearly in order. */
  @Override
  public void toKeys(StateBatch batch) {
    for (int index = 0; hasKeys && index < batch.size(); index++) {
      for (int slot = 1; slot < layout.leaders.length; slot++) {
        if (layout.leaders[slot] != slot) {
          insert(batch, index, slot);
        }
      }
    }
  }

  private void insert(StateBatch batch, int index, int slot) {
    int anchor = anchor(batch, index, slot);
    int place = slot;
    for (; place > layout.leaders[slot] && anchor(batch, index, place - 1) > anchor; place--) {
      layout.write(batch, index, place, anchor(batch, index, place - 1));
    }
    if (place != slot) {
      layout.write(batch, index, place, anchor);
    }
  }

  private int anchor(States states, int index, int slot) {
    return layout.fields[slot].read(states, index);
  }

  Route<Arrangement, Move> route(StateBatch trail) {
    Arrangement[] states = new Arrangement[trail.size()];
    Move[] moves = new Move[trail.size() - 1];
    states[0] = layout.arrangement(trail, 0);
    for (int step = 1; step < states.length; step++) {
      states[step] = layout.arrangement(trail, step);
      moves[step - 1] = Labels.move(trail.label(step), states[step - 1], states[step]);
    }
    return Route.of(List.of(states), List.of(moves), moves.length);
  }
}
