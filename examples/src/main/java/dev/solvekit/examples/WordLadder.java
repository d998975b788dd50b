package dev.solvekit.examples;

import dev.solvekit.statespace.RouteSearch;
import dev.solvekit.statespace.StateSpace;
import java.util.List;
import java.util.stream.IntStream;

/** Changes one word into another a letter at a time, searching from both ends. */
public final class WordLadder {
  private static final List<String> WORDS = List.of(
      "bold", "card", "cold", "cord", "core", "corm", "ward", "ware", "warm", "wold", "word",
      "worm");

  private WordLadder() {}

  public static void main(String[] arguments) {
    StateSpace<String, Integer> ladders =
        StateSpace.of(WordLadder::neighbours).reversible().from("cold");
    RouteSearch<String, Integer> toWarm = ladders.toState("warm");

    System.out.println(String.join(" > ", toWarm.shortest().orElseThrow().states()));
    System.out.println(toWarm.countShortest().orElseThrow() + " ladders are as short");
    System.out.println(
        "words at each distance: " + ladders.reachable().statesPerDepth().orElseThrow());
  }

  private static List<String> neighbours(String word) {
    return WORDS.stream()
        .filter(other ->
            IntStream.range(0, 4).filter(i -> word.charAt(i) != other.charAt(i)).count() == 1)
        .toList();
  }
}
