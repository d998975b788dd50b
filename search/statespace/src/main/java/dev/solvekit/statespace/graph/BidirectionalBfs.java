package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Meter;

/**
 * Bidirectional breadth-first search (Pohl, "Bi-directional search", 1971): each layer is added to
 * the side whose last layer is smaller. While the sides have not met, every route is longer than
 * their depths together, so the first meeting is a shortest one. With b moves a state and a route
 * of d moves it stores about 2 b<sup>d/2</sup> states.
 */
final class BidirectionalBfs implements HashedBfs {
  private final SerialBfs forward;
  private final SerialBfs backward;

  /** The key that was last looked up on the other side. */
  private final StateBatch meeting;

  BidirectionalBfs(Expansion ahead, Rules backwardRules, Meter meter) {
    meeting = new StateBatch(ahead.rules(), meter.memory());
    meeting.add(0, 0, 0);
    forward = new SerialBfs(ahead, this::isOnOtherSide, meter, /* needsIds= */ true);
    Expansion behind = Expansion.of(backwardRules, meter.memory());
    backward = new SerialBfs(behind, this::isOnOtherSide, meter, /* needsIds= */ true);
  }

  @Override
  public boolean start() {
    return forward.start() || backward.start();
  }

  @Override
  public boolean advance() {
    return narrower().advance();
  }

  @Override
  public boolean canAdvance() {
    return narrower().canAdvance();
  }

  @Override
  public int width() {
    return narrower().width();
  }

  @Override
  public void addRoute(StateBatch out) {
    backward.store.addAncestry(backward.store.find(meeting, 0), out);
    for (int low = 0, high = out.size() - 1; low < high; low++, high--) {
      int spare = out.add(0, 0, 0);
      out.set(spare, out, low);
      out.set(low, out, high);
      out.set(high, out, spare);
      out.truncate(spare);
    }
    forward.store.addAncestry(forward.store.parent(forward.store.find(meeting, 0)), out);
  }

  private SerialBfs narrower() {
    return forward.width() <= backward.width() ? forward : backward;
  }

  private boolean isOnOtherSide(States side, int id) {
    meeting.setState(0, side, id);
    StateStore other = side == forward.store ? backward.store : forward.store;
    return other.find(meeting, 0) != StateStore.NONE;
  }
}
