package dev.solvekit.simulation.twisty.model;

/** A set of pieces, and where its places and stickers start among those of the whole puzzle. */
public record PieceSet(String name, int size, int orientations, int firstPlace, int firstSticker) {
  /** Returns a sticker of one of this set's places, which is also the colour of that piece. */
  public int sticker(int place, int orientation) {
    return firstSticker + place * orientations + orientation;
  }
}
