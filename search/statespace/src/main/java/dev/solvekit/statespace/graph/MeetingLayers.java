package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Meter;

/**
 * Bidirectional search: each layer is added to the side that is narrower. While the sides have not
 * met, every route is longer than their depths together, so the first meeting is a shortest one.
 */
final class MeetingLayers implements Layers {
  private final SerialLayers forward;
  private final SerialLayers backward;

  /** The key that was last looked up on the other side. */
  private final Batch meeting;

  MeetingLayers(Expansion ahead, Rules backwardRules, Meter meter) {
    meeting = new Batch(ahead.rules(), meter.memory());
    meeting.add(0, 0, 0);
    forward = new SerialLayers(ahead, this::isOnOtherSide, meter, /* needsIds= */ true);
    Expansion behind = Expansion.of(backwardRules, meter.memory());
    backward = new SerialLayers(behind, this::isOnOtherSide, meter, /* needsIds= */ true);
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
  public void addRoute(Batch out) {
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

  private SerialLayers narrower() {
    return forward.width() <= backward.width() ? forward : backward;
  }

  private boolean isOnOtherSide(States side, int id) {
    meeting.setState(0, side, id);
    StateStore other = side == forward.store ? backward.store : forward.store;
    return other.find(meeting, 0) != StateStore.NONE;
  }
}
