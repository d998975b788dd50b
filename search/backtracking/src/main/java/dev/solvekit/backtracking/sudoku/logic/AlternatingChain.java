package dev.solvekit.backtracking.sudoku.logic;

import static dev.solvekit.backtracking.sudoku.logic.Implications.literal;

import dev.solvekit.backtracking.sudoku.logic.Finding.Link;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An alternating inference chain: strong and weak links in turn, with a strong one at each end. If
 * the first candidate is false the last is true, so whatever is weakly linked to both is false. If
 * the two ends are weakly linked themselves, the chain is a loop, and that holds for the ends of
 * each weak link. It searches from every candidate, in time quadratic in their number.
 *
 * @param openSurcharge the tenths that a chain is rated above a loop
 */
public record AlternatingChain(LinkKinds kinds, int openSurcharge) implements Finder {
  /** The literals of a chain with two strong links. */
  private static final int SHORTEST = 4;

  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    Search search = new Search(new LinkGraph(marks));
    for (int node = 0; node < search.graph.nodeCount(); node++) {
      meter.check();
      search.from(node);
    }
    return search.best;
  }

  private final class Search {
    private final LinkGraph graph;
    private final Implications implications;

    /** By node: the nodes that it is weakly linked to. */
    private final BitSet[] weak;

    private @Nullable Finding best;
    private int longest = Integer.MAX_VALUE;

    Search(LinkGraph graph) {
      this.graph = graph;
      this.implications = new Implications(graph, kinds, false);
      this.weak = new BitSet[graph.nodeCount()];
      Arrays.setAll(weak, this::weaklyLinkedTo);
    }

    private BitSet weaklyLinkedTo(int node) {
      BitSet linked = new BitSet(graph.nodeCount());
      for (int group : graph.groupsOf(node)) {
        if (kinds.hasWeak(graph.isCell(group))) {
          for (int other : graph.members(group)) {
            linked.set(other);
          }
        }
      }
      linked.clear(node);
      return linked;
    }

    void from(int first) {
      implications.assume(literal(first, false), longest);
      for (int i = 1; i < implications.count(); i++) {
        int goal = implications.reached(i);
        int last = Implications.node(goal);
        int size = implications.proofSize(goal);
        boolean isLoop = weak[first].get(last);
        if (Implications.isTrue(goal)
            && size >= SHORTEST
            && (isLoop || weak[first].intersects(weak[last]))) {
          int surcharge = isLoop
              ? Chains.surcharge(size)
              : openSurcharge + Chains.surcharge(first == last ? size : size + 2);
          if (best == null || surcharge < best.surcharge()) {
            offer(conclude(first, last, isLoop), surcharge);
          }
        }
      }
    }

    private void offer(Finding finding, int surcharge) {
      if (finding.removed().length > 0 || finding.placed() != Candidates.NONE) {
        best = finding.plus(surcharge);
        longest = 0;
        while (Chains.surcharge(longest + 1) < surcharge) {
          longest++;
        }
      }
    }

    private Finding conclude(int first, int last, boolean isLoop) {
      List<Link> chain = implications.proofOf(literal(last, true));
      int[] pattern = Chains.candidatesOf(chain);
      Function<Wording, String> reason =
          say -> say.chain(chain) + (isLoop ? ", and round again" : "");
      if (first == last) {
        return Finding.placing(graph.candidate(first), pattern, reason).linkedBy(chain);
      }
      Link closing = new Link(graph.candidate(last), graph.candidate(first), false);
      List<Link> links = new ArrayList<>(chain);
      if (isLoop) {
        links.add(closing);
      }
      BitSet removed = new BitSet();
      for (Link link : isLoop ? links : List.of(closing)) {
        if (!link.isStrong()) {
          BitSet seeingBoth = (BitSet) weak[graph.node(link.from())].clone();
          seeingBoth.and(weak[graph.node(link.to())]);
          removed.or(seeingBoth);
        }
      }
      return Finding.removing(removed.stream().map(graph::candidate).toArray(), pattern, reason)
          .linkedBy(links);
    }
  }
}
