package dev.solvekit.unionfind.problems;

import dev.solvekit.unionfind.StringDisjointSets;
import java.util.List;

/**
 * Friendships that form one at a time, and the size of the network after each. A network is
 * everyone linked by some chain of friendships; a person exists from the first mention of their
 * name, and names are compared exactly.
 *
 * <pre>{@code
 * FriendNetwork people = FriendNetwork.create();
 * people.befriend("Fred", "Barney"); // 2
 * people.befriend("Barney", "Betty"); // 3
 * people.networks(); // [[Fred, Barney, Betty]]
 * }</pre>
 *
 * <p>A friendship takes close to constant time, and memory follows the people, not the friendships.
 * Not thread-safe.
 */
public final class FriendNetwork {
  private final StringDisjointSets people = StringDisjointSets.create();

  private FriendNetwork() {}

  /** Returns a world with nobody in it. */
  public static FriendNetwork create() {
    return new FriendNetwork();
  }

  /**
   * Makes two people friends, and returns the size of their network. The same name twice joins
   * nothing.
   */
  public int befriend(CharSequence first, CharSequence second) {
    return people.unionAndGetSize(first, second);
  }

  /**
   * Makes friends of the people at each index of the two lists, and returns the size of their
   * network after each friendship. This is faster than one call for each.
   */
  public int[] befriendAll(
      List<? extends CharSequence> first, List<? extends CharSequence> second) {
    int[] sizes = new int[first.size()];
    people.unionAll(first, second, sizes);
    return sizes;
  }

  /** Returns every network with its people, both in order of first mention. */
  public List<List<String>> networks() {
    return people.groups();
  }
}
