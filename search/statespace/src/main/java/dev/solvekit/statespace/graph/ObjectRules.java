package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * The rules of a space whose states are objects. The search labels a move with its place among the
 * successors; the user's label is fetched again for the moves of a route. Immutable.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public final class ObjectRules<S, M> implements Rules, Decoder<S, M> {
  private static final int DEFAULT_OBJECT_BYTES = 64;

  /** Takes the successors of a state. */
  public interface Receiver<S, M> {
    void take(S state, M label, long cost);
  }

  /** The moves of the space. */
  public interface Moves<S, M> {
    /** Returns the function that sends a state's successors to {@code receiver}. */
    Consumer<S> sendingTo(Receiver<S, M> receiver);
  }

  private final Moves<S, M> moves;
  private List<S> starts = List.of();
  private UnaryOperator<S> canonical = UnaryOperator.identity();
  private long rankCount;
  private ToLongFunction<? super S> rank = state -> 0;
  private int objectBytes = DEFAULT_OBJECT_BYTES;

  public ObjectRules(Moves<S, M> moves) {
    this.moves = moves;
  }

  public Moves<S, M> moves() {
    return moves;
  }

  public <N> ObjectRules<S, N> withMoves(Moves<S, N> newMoves) {
    ObjectRules<S, N> copy = new ObjectRules<>(newMoves);
    copy.starts = starts;
    copy.canonical = canonical;
    copy.rankCount = rankCount;
    copy.rank = rank;
    copy.objectBytes = objectBytes;
    return copy;
  }

  public ObjectRules<S, M> withStarts(List<S> distinct) {
    ObjectRules<S, M> copy = withMoves(moves);
    copy.starts = distinct;
    return copy;
  }

  public ObjectRules<S, M> withCanonical(UnaryOperator<S> form) {
    ObjectRules<S, M> copy = withMoves(moves);
    copy.canonical = form;
    return copy;
  }

  public ObjectRules<S, M> withRanks(long count, ToLongFunction<? super S> rankOfKey) {
    ObjectRules<S, M> copy = withMoves(moves);
    copy.rankCount = count;
    copy.rank = rankOfKey;
    return copy;
  }

  public ObjectRules<S, M> withObjectBytes(int bytes) {
    ObjectRules<S, M> copy = withMoves(moves);
    copy.objectBytes = bytes;
    return copy;
  }

  public S keyOf(S state) {
    return canonical.apply(state);
  }

  @Override
  public int width() {
    return 1;
  }

  @Override
  public int objectBytes() {
    return objectBytes;
  }

  @Override
  public void addStarts(StateBatch out) {
    starts.forEach(start -> add(start, out));
  }

  @Override
  public Expander open(StateBatch out, Memory memory) {
    int[] first = {0};
    Consumer<S> expand = moves.sendingTo(
        (state, label, cost) -> out.setObject(out.add(0, out.size() - first[0], cost), state));
    return (states, index) -> {
      first[0] = out.size();
      expand.accept(state(states, index));
    };
  }

  /** Even a state that is its own canonical form still needs its hash. */
  @Override
  public boolean hasKeys() {
    return true;
  }

  @Override
  public void toKeys(StateBatch batch) {
    for (int i = 0; i < batch.size(); i++) {
      S key = keyOf(state(batch, i));
      batch.setObject(i, key);
      batch.setWord(i, 0, Collisions.hashOf(key));
    }
  }

  @Override
  public long rankCount() {
    return rankCount;
  }

  @Override
  public long rank(States keys, int index) {
    return rank.applyAsLong(state(keys, index));
  }

  @Override
  @SuppressWarnings("unchecked") // Only these rules put objects into their search.
  public S state(States states, int index) {
    return (S) states.object(index);
  }

  @Override
  public void add(S state, StateBatch out) {
    out.setObject(out.add(0, 0, 0), state);
  }

  @Override
  public M move(S from, int place) {
    List<M> labels = new ArrayList<>();
    moves.sendingTo((state, label, cost) -> labels.add(label)).accept(from);
    return labels.get(place);
  }
}
