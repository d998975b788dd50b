package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;

/**
 * The one vocabulary of the sets that grow, checked against {@link NaiveSets} over sequences of
 * actions. Questions are actions too, so labels and members are first asked for at any moment.
 */
abstract class GrowingSetsContract<T> {
  /** The sets under test, with boxed elements. */
  interface Subject<T> {
    boolean add(T element);

    boolean union(T first, T second);

    int unionAndGetSize(T first, T second);

    void unionAll(List<T> first, List<T> second, int[] sizes);

    boolean contains(T element);

    boolean connected(T first, T second);

    int sizeOf(T element);

    Optional<T> labelOf(T element);

    List<T> membersOf(T element);

    List<List<T>> groups();

    /** Returns the number of elements, the number of groups and the largest size. */
    List<Integer> counts();
  }

  record Twins<T>(Subject<T> actual, NaiveSets<T> model) {}

  abstract Subject<T> newSubject();

  abstract Arbitrary<T> elements();

  abstract Comparator<T> labelOrder();

  /** Adds to the model whatever the mention of {@code element} in a change adds. */
  boolean mention(NaiveSets<T> model, T element) {
    return model.add(element);
  }

  @Property(tries = 100)
  void anyActions_matchTheNaiveTwin(@ForAll("chains") ActionChain<Twins<T>> chain) {
    chain.withInvariant(this::checkCounts).run();
  }

  @Provide
  Arbitrary<ActionChain<Twins<T>>> chains() {
    return ActionChain.startWith(() -> new Twins<>(newSubject(), new NaiveSets<>()))
        .withAction(action("add", 1, this::add))
        .withAction(3, action("union", 2, this::union))
        .withAction(3, action("unionAndGetSize", 2, this::unionAndGetSize))
        .withAction(action("unionAll", 6, this::unionAll))
        .withAction(action("connected", 2, this::connected))
        .withAction(action("labelOf", 1, this::labelOf))
        .withAction(action("membersOf", 1, this::membersOf))
        .withAction(Action.just(Transformer.mutate("groups", this::groups)))
        .withMaxTransformations(40);
  }

  private Action.Independent<Twins<T>> action(
      String name, int arity, BiConsumer<Twins<T>, List<T>> step) {
    Arbitrary<List<T>> arguments = elements().list().ofSize(arity);
    return () -> arguments.map(list -> Transformer.mutate(name + list, t -> step.accept(t, list)));
  }

  private void add(Twins<T> twins, List<T> one) {
    assertThat(twins.actual().add(one.get(0))).isEqualTo(mention(twins.model(), one.get(0)));
  }

  private boolean modelUnion(Twins<T> twins, T first, T second) {
    mention(twins.model(), first);
    mention(twins.model(), second);
    return twins.model().union(first, second);
  }

  private void union(Twins<T> twins, List<T> pair) {
    assertThat(twins.actual().union(pair.get(0), pair.get(1)))
        .isEqualTo(modelUnion(twins, pair.get(0), pair.get(1)));
  }

  private void unionAndGetSize(Twins<T> twins, List<T> pair) {
    modelUnion(twins, pair.get(0), pair.get(1));
    assertThat(twins.actual().unionAndGetSize(pair.get(0), pair.get(1)))
        .isEqualTo(twins.model().membersOf(pair.get(0)).size());
  }

  private void unionAll(Twins<T> twins, List<T> six) {
    int[] sizes = new int[3];
    twins.actual().unionAll(six.subList(0, 3), six.subList(3, 6), sizes);
    for (int pair = 0; pair < 3; pair++) {
      modelUnion(twins, six.get(pair), six.get(pair + 3));
      assertThat(twins.model().membersOf(six.get(pair))).hasSize(sizes[pair]);
    }
  }

  private void connected(Twins<T> twins, List<T> pair) {
    T first = pair.get(0);
    assertThat(twins.actual().connected(first, pair.get(1)))
        .isEqualTo(twins.model().connected(first, pair.get(1)));
    assertThat(twins.actual().contains(first))
        .isEqualTo(twins.model().elements().contains(first));
    assertThat(twins.actual().sizeOf(first))
        .isEqualTo(twins.model().membersOf(first).size());
  }

  private void labelOf(Twins<T> twins, List<T> one) {
    assertThat(twins.actual().labelOf(one.get(0)))
        .isEqualTo(twins.model().labelOf(one.get(0), labelOrder()));
  }

  private void membersOf(Twins<T> twins, List<T> one) {
    assertThat(twins.actual().membersOf(one.get(0))).isEqualTo(twins.model().membersOf(one.get(0)));
  }

  private void groups(Twins<T> twins) {
    assertThat(twins.actual().groups()).isEqualTo(twins.model().groups());
  }

  private void checkCounts(Twins<T> twins) {
    List<List<T>> groups = twins.model().groups();
    int largest = groups.stream().mapToInt(List::size).max().orElse(0);
    assertThat(twins.actual().counts())
        .isEqualTo(List.of(twins.model().elements().size(), groups.size(), largest));
  }

  static List<Integer> countsOf(KeyedDisjointSets sets) {
    return List.of(sets.elementCount(), sets.groupCount(), sets.largestSize());
  }
}
