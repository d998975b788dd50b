package dev.solvekit.simulation.twisty.model;

import java.util.BitSet;

/**
 * What counts as solved, when some pieces or orientations are ignored. The ignored pieces of a set
 * become identical and lose their orientation, so a partial goal is the whole goal of a simpler
 * puzzle. Immutable.
 */
public final class Goal {
  private final Definition definition;

  /** Both hold pieces, numbered as the places are. */
  private final BitSet ignored;

  private final BitSet unoriented;

  private Goal(Definition definition, BitSet ignored, BitSet unoriented) {
    this.definition = definition;
    this.ignored = ignored;
    this.unoriented = unoriented;
  }

  public static Goal whole(Definition definition) {
    return new Goal(definition, new BitSet(), new BitSet());
  }

  public Goal ignoring(PieceSet set, int[] pieces) {
    return new Goal(definition, plus(ignored, set, pieces), unoriented);
  }

  public Goal ignoringOrientation(PieceSet set, int[] pieces) {
    return new Goal(definition, ignored, plus(unoriented, set, pieces));
  }

  private static BitSet plus(BitSet known, PieceSet set, int[] pieces) {
    BitSet all = (BitSet) known.clone();
    for (int piece : pieces) {
      all.set(Places.place(set, piece));
    }
    return all;
  }

  /** Returns the solved position of the simpler puzzle. */
  public char[] solved() {
    return simplify(definition.solved());
  }

  /** Returns {@code position} in the simpler puzzle. */
  public char[] simplify(char[] position) {
    Places places = definition.places();
    char[] simple = position.clone();
    for (int place = 0; place < simple.length; place++) {
      int piece = places.pieceOf(position[place]);
      if (ignored.get(piece)) {
        PieceSet set = places.setOf(place);
        int firstIgnored = ignored.nextSetBit(set.firstPlace()) - set.firstPlace();
        simple[place] = places.unoriented(set.sticker(firstIgnored, 0));
      } else if (unoriented.get(piece)) {
        simple[place] = places.unoriented(position[place]);
      }
    }
    return simple;
  }
}
