package dev.solvekit.simulation.cube.model;

/**
 * The fast way through a sequence on the 3x3 cube. Where one sticker of a piece goes, the others
 * follow, so it tracks one sticker of each piece through all the moves and shifts the colours once,
 * at the end. The look-ups of one move depend neither on each other nor on a branch.
 */
public final class PieceTracker {
  /** Below this many moves, turning the stickers one move at a time is quicker. */
  public static final int WORTHWHILE_MOVES = 8;

  private static final int STICKERS = 54;
  private static final int TRACKED = Pieces.SLOTS + 6;
  private static final int ROW_BITS = 6;

  /** By move and sticker, where the sticker goes. */
  private static final byte[] DESTINATIONS = new byte[512 << ROW_BITS];

  /** One sticker of each corner, edge and centre. */
  private static final byte[] LEADERS = new byte[TRACKED];

  /** By sticker, the next one round the same piece; a centre's is itself. */
  private static final byte[] NEIGHBOURS = new byte[STICKERS];

  static {
    for (int spot = 0; spot < Pieces.SPOTS; spot++) {
      NEIGHBOURS[Pieces.sticker(spot, 3)] = (byte) Pieces.sticker(Pieces.spotAfter(spot, 1), 3);
    }
    for (int slot = 0; slot < Pieces.SLOTS; slot++) {
      LEADERS[slot] = (byte) Pieces.sticker(slot, 3);
    }
    for (int face = 0; face < 6; face++) {
      byte centre = (byte) (9 * face + 4);
      LEADERS[Pieces.SLOTS + face] = centre;
      NEIGHBOURS[centre] = centre;
      for (int quarters = 1; quarters <= 3; quarters++) {
        learnMoves(face, quarters);
      }
    }
  }

  private PieceTracker() {}

  private static void learnMoves(int face, int quarters) {
    learn(MoveCode.slice(face, quarters));
    learn(MoveCode.rotation(face, quarters));
    for (int last = 1; last <= 3; last++) {
      for (int first = 1; first <= last; first++) {
        learn(MoveCode.of(face, first, last, quarters));
      }
    }
  }

  private static void learn(int move) {
    char[] origins = Layout.of(3).numberedStickers();
    Layout.of(3).turn(origins, move);
    for (byte sticker = 0; sticker < STICKERS; sticker++) {
      DESTINATIONS[rowOf(move) + origins[sticker]] = sticker;
    }
  }

  private static int rowOf(int move) {
    return MoveCode.numberOnSmallCube(move) << ROW_BITS;
  }

  /** Makes {@code moves}, which must fit a 3x3 cube. */
  public static void turn(char[] stickers, int[] moves) {
    byte[] places = LEADERS.clone();
    for (int move : moves) {
      int row = rowOf(move);
      for (int piece = 0; piece < TRACKED; piece++) {
        places[piece] = DESTINATIONS[row + places[piece]];
      }
    }
    char[] before = stickers.clone();
    for (int piece = 0; piece < TRACKED; piece++) {
      int from = LEADERS[piece];
      int to = places[piece];
      for (int step = 0; step < 3; step++, from = NEIGHBOURS[from], to = NEIGHBOURS[to]) {
        stickers[to] = before[from];
      }
    }
  }
}
