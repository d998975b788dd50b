package dev.solvekit.backtracking.sudoku.logic;

import static dev.solvekit.backtracking.sudoku.logic.Implications.NO_CONTRADICTION;
import static dev.solvekit.backtracking.sudoku.logic.Implications.isTrue;
import static dev.solvekit.backtracking.sudoku.logic.Implications.literal;
import static dev.solvekit.backtracking.sudoku.logic.Implications.node;
import static java.util.stream.Collectors.joining;

import dev.solvekit.backtracking.sudoku.logic.Finding.Link;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Follows assumptions to their {@link Implications}. One that contradicts itself is false. And what
 * follows in each of some cases is true, if one of them must hold: the candidates of a cell, the
 * places of a digit in a unit, or a candidate's being true or false. It finds the conclusion with
 * the smallest proof, in time and memory quadratic in the number of candidates.
 */
public enum ForcingChains implements Finder {
  /** A candidate that leaves its own digit no way through the grid. */
  NISHIO,
  /** Plain chains from each candidate of a cell, or each place in a unit. */
  MULTIPLE,
  /** Chains that build on the candidates that they have removed on the way. */
  DYNAMIC;

  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    LinkGraph graph = new LinkGraph(marks);
    long literals = 2L * graph.nodeCount();
    long bytes = this == NISHIO ? 0 : (graph.nodeCount() + 1) * literals * Character.BYTES;
    meter.memory().reserve(bytes);
    Finding found = new Search(graph, this).run(meter);
    meter.memory().release(bytes);
    return found;
  }

  private static final class Search {
    private final LinkGraph graph;
    private final ForcingChains kind;
    private final Implications implications;

    // The smallest proof so far: what it assumes and shows. A contradiction has one premise.
    private int smallest = Integer.MAX_VALUE;
    private int[] premises = {};
    private int conclusion;

    Search(LinkGraph graph, ForcingChains kind) {
      this.graph = graph;
      this.kind = kind;
      this.implications =
          new Implications(graph, kind == NISHIO ? LinkKinds.X : LinkKinds.ALL, kind != MULTIPLE);
    }

    @Nullable
    Finding run(Meter meter) {
      char[][] ifTrue = new char[graph.nodeCount()][];
      for (int node = 0; node < ifTrue.length; node++) {
        meter.check();
        ifTrue[node] = follow(literal(node, true));
        if (kind == DYNAMIC) {
          int[] cases = {literal(node, true), literal(node, false)};
          compare(cases, ifTrue[node], follow(cases[1]));
        }
      }
      for (int group = 0; group < graph.groupCount() && kind != NISHIO; group++) {
        if (graph.isExhaustive(group)) {
          int[] members = graph.members(group);
          int[] cases = new int[members.length];
          char[][] sizes = new char[members.length][];
          Arrays.setAll(cases, i -> literal(members[i], true));
          Arrays.setAll(sizes, i -> ifTrue[members[i]]);
          compare(cases, sizes);
        }
      }
      return premises.length == 0 ? null : explain();
    }

    /** Notes a contradiction, and returns the size of each literal's proof, or 0 for none. */
    private char[] follow(int premise) {
      implications.assume(premise, smallest);
      int clash = implications.contradiction();
      if (clash != NO_CONTRADICTION) {
        int size = implications.proofSize(literal(clash, true))
            + implications.proofSize(literal(clash, false));
        offer(size, new int[] {premise}, premise ^ 1);
      }
      char[] sizes = new char[kind == NISHIO ? 0 : 2 * graph.nodeCount()];
      for (int i = 0; i < implications.count() && kind != NISHIO; i++) {
        sizes[implications.reached(i)] = (char) implications.proofSize(implications.reached(i));
      }
      return sizes;
    }

    /** Notes the literals that follow in all {@code cases}. */
    private void compare(int[] cases, char[]... sizes) {
      for (int literal = 0; literal < sizes[0].length; literal++) {
        int total = 0;
        int shown = 0;
        while (shown < sizes.length && sizes[shown][literal] != 0) {
          total += sizes[shown++][literal];
        }
        if (shown == sizes.length) {
          offer(total, cases, literal);
        }
      }
    }

    private void offer(int size, int[] cases, int literal) {
      if (size < smallest) {
        smallest = size;
        premises = cases;
        conclusion = literal;
      }
    }

    private Finding explain() {
      List<Link> links = new ArrayList<>();
      List<Function<Wording, String>> clauses = new ArrayList<>();
      for (int premise : premises) {
        implications.assume(premise, Integer.MAX_VALUE);
        int clash = implications.contradiction();
        int[] goals = premises.length > 1
            ? new int[] {conclusion}
            : new int[] {literal(clash, true), literal(clash, false)};
        List<Link> proof = Arrays.stream(goals)
            .mapToObj(implications::proofOf)
            .flatMap(List::stream)
            .distinct()
            .toList();
        links.addAll(proof);
        clauses.add(say -> clause(say, premise, proof, goals));
      }
      Function<Wording, String> reason =
          say -> clauses.stream().map(clause -> clause.apply(say)).collect(joining("; "));
      int candidate = graph.candidate(node(conclusion));
      int[] pattern = Chains.candidatesOf(links);
      Finding finding = isTrue(conclusion)
          ? Finding.placing(candidate, pattern, reason)
          : Finding.removing(new int[] {candidate}, pattern, reason);
      return finding.linkedBy(links).plus(Chains.surcharge(smallest));
    }

    /** Names the digits that a premise forces on the way, and then its goals. */
    private String clause(Wording say, int premise, List<Link> proof, int[] goals) {
      int goal = graph.candidate(node(goals[0]));
      IntStream forced = proof.stream()
          .filter(link -> link.isStrong() && link.to() != goal)
          .mapToInt(Link::to)
          .distinct();
      return "if " + say.claim(graph.candidate(node(premise)), isTrue(premise)) + " then "
          + forced.mapToObj(candidate -> say.candidate(candidate) + ", ").collect(joining())
          + Arrays.stream(goals)
              .mapToObj(literal -> say.claim(goal, isTrue(literal)))
              .collect(joining(" and yet "));
    }
  }
}
