package dev.solvekit.examples;

import dev.solvekit.unionfind.IntDisjointSets;
import dev.solvekit.unionfind.StringDisjointSets;
import dev.solvekit.unionfind.problems.FriendNetwork;
import java.util.Comparator;
import java.util.List;

/** Disjoint sets at work: merging accounts, the cheapest network of roads, friends of friends. */
public final class MergeAccounts {
  private record Road(int from, int to, int cost) {}

  private MergeAccounts() {}

  public static void main(String[] arguments) {
    mergeAccounts();
    System.out.println("the cheapest network costs " + cheapestNetwork());

    FriendNetwork people = FriendNetwork.create();
    people.befriend("Fred", "Barney");
    System.out.println("Betty joins a network of " + people.befriend("Barney", "Betty"));
  }

  private static void mergeAccounts() {
    List<String> accounts = List.of("acct:17", "acct:23", "acct:23", "acct:40");
    List<String> emails =
        List.of("ann@example.com", "ann@example.com", "a.lee@example.org", "bo@example.com");

    StringDisjointSets identities = StringDisjointSets.create();
    identities.unionAll(accounts, emails);
    for (List<String> identity : identities.groups()) {
      System.out.println(identities.labelOf(identity.get(0)).orElseThrow() + " " + identity);
    }
  }

  /** Kruskal's algorithm: take each road, cheapest first, that joins two parts. */
  private static int cheapestNetwork() {
    List<Road> roads =
        List.of(new Road(0, 1, 7), new Road(1, 2, 3), new Road(0, 2, 4), new Road(2, 3, 9));
    IntDisjointSets towns = IntDisjointSets.create(4);
    int total = 0;
    for (Road road : roads.stream().sorted(Comparator.comparingInt(Road::cost)).toList()) {
      if (towns.union(road.from(), road.to())) {
        total += road.cost();
      }
    }
    return total;
  }
}
