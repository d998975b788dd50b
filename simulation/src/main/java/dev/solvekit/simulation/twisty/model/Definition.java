package dev.solvekit.simulation.twisty.model;

import com.google.common.collect.ImmutableMap;

/**
 * A puzzle. Immutable.
 *
 * @param colours the solved position, with a {@code char} for each place
 * @param moves by name, in the order of the definition
 */
public record Definition(
    String name, Places places, String colours, ImmutableMap<String, NamedMove> moves) {
  /** Returns a new copy of the solved position. */
  public char[] solved() {
    return colours.toCharArray();
  }

  /**
   * Puts {@code pieces} into the places of {@code set}. One whose orientation does not matter in
   * the solved position gets none.
   *
   * @throws IllegalArgumentException unless they are the pieces of the solved position
   */
  public void place(PieceSet set, int[] pieces, int[] orientations, char[] position) {
    DefinitionDraft.checkPieces(set, pieces, orientations);
    int[] surplus = new int[set.size()];
    boolean[] oriented = new boolean[set.size()];
    for (int place = 0; place < set.size(); place++) {
      char colour = colours.charAt(set.firstPlace() + place);
      int piece = places.pieceOf(colour) - set.firstPlace();
      oriented[piece] = places.isOriented(colour);
      surplus[piece]--;
      surplus[pieces[place]]++;
    }
    for (int place = 0; place < set.size(); place++) {
      if (surplus[pieces[place]] != 0) {
        throw new IllegalArgumentException(
            "these are not the pieces that " + set.name() + " has in the solved position");
      }
      int colour = set.sticker(pieces[place], orientations[place]);
      position[set.firstPlace() + place] =
          oriented[pieces[place]] ? (char) colour : places.unoriented(colour);
    }
  }
}
