package dev.solvekit.simulation.twisty.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.permutation.group.Images;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a builder has been told, in any order, as a list that later builders share. Nothing is
 * checked until the parts are assembled. Immutable.
 */
public final class DefinitionParts {
  private sealed interface Part {}

  private record NewSet(String name, int size, int orientations) implements Part {}

  private record SolvedSet(Consumer<DefinitionDraft> addTo) implements Part {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record MoveOnSet(String move, String set, Permutation targets, int[] twists)
      implements Part {}

  private final String name;
  private final @Nullable Part last;
  private final @Nullable DefinitionParts earlier;

  private DefinitionParts(String name, @Nullable Part last, @Nullable DefinitionParts earlier) {
    this.name = name;
    this.last = last;
    this.earlier = earlier;
  }

  public static DefinitionParts named(String name) {
    return new DefinitionParts(name, null, null);
  }

  public DefinitionParts withSet(String set, int size, int orientations) {
    return new DefinitionParts(name, new NewSet(set, size, orientations), this);
  }

  public DefinitionParts withSolved(String set, int[] pieces, int[] orientations) {
    Part solved = new SolvedSet(draft -> {
      DefinitionDraft.checkPieces(draft.places().set(set), pieces, orientations);
      draft.setSolved(draft.places().set(set), pieces, orientations);
    });
    return new DefinitionParts(name, solved, this);
  }

  public DefinitionParts withMove(String move, String set, Permutation targets, int[] twists) {
    return new DefinitionParts(name, new MoveOnSet(move, set, targets, twists), this);
  }

  public Definition assemble() {
    Deque<Part> parts = new ArrayDeque<>();
    for (DefinitionParts each = this; each != null && each.last != null; each = each.earlier) {
      parts.addFirst(each.last);
    }
    DefinitionDraft draft = new DefinitionDraft();
    Iterables.filter(parts, NewSet.class)
        .forEach(set -> draft.addSet(set.name, set.size, set.orientations));
    Iterables.filter(parts, SolvedSet.class).forEach(solved -> solved.addTo.accept(draft));
    Multimaps.index(Iterables.filter(parts, MoveOnSet.class), MoveOnSet::move)
        .asMap()
        .forEach((move, onSets) -> addMove(draft, move, onSets));
    Definition definition = draft.finish(name);
    checkArgument(!definition.moves().isEmpty(), "a puzzle needs a move");
    return definition;
  }

  private static void addMove(DefinitionDraft draft, String move, Collection<MoveOnSet> onSets) {
    int[] targets = Images.identity(draft.places().count());
    int[] twists = new int[targets.length];
    Set<String> seen = new HashSet<>();
    for (MoveOnSet part : onSets) {
      PieceSet set = draft.places().set(part.set);
      checkArgument(seen.add(part.set), "%s is given twice for %s", move, part.set);
      checkArgument(
          part.targets.degree() <= set.size(),
          "%s moves place %s, but %s has only %s",
          move,
          part.targets.degree() - 1,
          part.set,
          set.size());
      if (part.twists.length > 0) {
        DefinitionDraft.checkNumbers(set, "twist", part.twists, set.orientations());
        System.arraycopy(part.twists, 0, twists, set.firstPlace(), set.size());
      }
      for (int place = 0; place < set.size(); place++) {
        targets[set.firstPlace() + place] = set.firstPlace() + part.targets.imageOf(place);
      }
    }
    draft.addMove(move, targets, twists);
  }
}
