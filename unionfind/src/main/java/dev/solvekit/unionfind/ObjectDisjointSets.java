package dev.solvekit.unionfind;

import static dev.solvekit.unionfind.intern.IdTable.NONE;
import static java.util.Objects.requireNonNull;

import com.google.common.graph.EndpointPair;
import com.google.common.graph.Graph;
import dev.solvekit.unionfind.intern.ObjectHashTable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Groups of any objects, told apart by {@code equals} and {@code hashCode}.
 *
 * <pre>{@code
 * ObjectDisjointSets<LocalDate> stays = ObjectDisjointSets.create();
 * LocalDate monday = LocalDate.of(2024, 1, 1);
 * stays.union(monday.plusDays(1), monday);
 * stays.labelOf(monday.plusDays(1)); // Optional[2024-01-01]
 * }</pre>
 *
 * <p>Only labels need an order, and it must tell unequal elements apart. Once a label has been
 * asked for, each union compares two elements; if that throws, they are added but not joined. For
 * strings and longs, {@link StringDisjointSets} and {@link LongDisjointSets} are much faster and
 * smaller.
 *
 * <p>Longs, lists and map entries are hashed by their parts, as their own hash codes often collide.
 * Other elements that share a hash code take O(log n) each if they are {@link Comparable}.
 *
 * <p>{@link KeyedDisjointSets} gives the costs and the rules for unknown elements. Not thread-safe.
 *
 * @param <T> the elements, which are never null
 */
public final class ObjectDisjointSets<T> extends KeyedDisjointSets {
  private final ObjectHashTable<T> elements;

  private ObjectDisjointSets(ObjectHashTable<T> elements, Comparator<? super T> labelOrder) {
    super(
        (first, second) -> labelOrder.compare(elements.objectOf(first), elements.objectOf(second)));
    this.elements = elements;
  }

  /**
   * Returns sets with no elements, whose labels are least in the natural order. If the elements
   * have none, everything but labels works, and those throw {@link ClassCastException}.
   */
  @SuppressWarnings("unchecked") // As in a TreeSet, the cast is checked when elements are compared.
  public static <T> ObjectDisjointSets<T> create() {
    return create((first, second) -> ((Comparable<T>) first).compareTo(second));
  }

  /** Returns sets with no elements, whose labels are least in {@code labelOrder}. */
  public static <T> ObjectDisjointSets<T> create(Comparator<? super T> labelOrder) {
    return new ObjectDisjointSets<>(new ObjectHashTable<>(), requireNonNull(labelOrder));
  }

  /**
   * Returns the connected components of {@code graph}, whatever the direction of its edges. For a
   * {@code ValueGraph} or a {@code Network}, pass its {@code asGraph()}.
   */
  public static <T> ObjectDisjointSets<T> componentsOf(Graph<T> graph) {
    return ObjectDisjointSets.<T>create().with(graph);
  }

  /** Returns the connected components of {@code graph}, with labels least in {@code labelOrder}. */
  public static <T> ObjectDisjointSets<T> componentsOf(
      Graph<T> graph, Comparator<? super T> labelOrder) {
    return ObjectDisjointSets.<T>create(labelOrder).with(graph);
  }

  private ObjectDisjointSets<T> with(Graph<T> graph) {
    graph.nodes().forEach(this::add);
    for (EndpointPair<T> edge : graph.edges()) {
      union(edge.nodeU(), edge.nodeV());
    }
    return this;
  }

  /** Adds an element as a group of its own unless it is known, and returns whether it was new. */
  public boolean add(T element) {
    return addIndex(elements.intern(element));
  }

  /** Joins the groups of two elements, and returns whether they were apart. */
  public boolean union(T first, T second) {
    requireNonNull(second);
    return forest.union(admit(elements.intern(first)), admit(elements.intern(second)));
  }

  /** Joins the groups of two elements, and returns the size of the group that holds both. */
  public int unionAndGetSize(T first, T second) {
    requireNonNull(second);
    return forest.unionAndGetSize(admit(elements.intern(first)), admit(elements.intern(second)));
  }

  /** Returns whether {@code element} has been added. */
  public boolean contains(T element) {
    return elements.find(element) != NONE;
  }

  /** Returns whether two elements are in one group. */
  public boolean connected(T first, T second) {
    return indexesConnected(elements.find(first), elements.find(second));
  }

  /** Returns the size of the group of {@code element}. */
  public int sizeOf(T element) {
    return sizeOrZero(elements.find(element));
  }

  /** Returns the least member of the group of {@code element}. */
  public Optional<T> labelOf(T element) {
    int index = elements.find(element);
    return index == NONE ? Optional.empty() : Optional.of(elementAt(labelIndexAt(index)));
  }

  /** Returns the members of the group of {@code element}, in order of first appearance. */
  public List<T> membersOf(T element) {
    return listOf(memberIndexes(elements.find(element)), elements::objectOf);
  }

  /** Returns all groups and their members as they are now, both in order of first appearance. */
  public List<List<T>> groups() {
    return mapGroups(members -> listOf(members, elements::objectOf));
  }

  /** Returns the element at {@code index}. */
  public T elementAt(int index) {
    return elements.objectOf(checkIndex(index));
  }
}
