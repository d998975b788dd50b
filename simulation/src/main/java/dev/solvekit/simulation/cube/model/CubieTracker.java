package dev.solvekit.simulation.cube.model;

import java.util.ArrayList;
import java.util.List;

/**
 * The fast way through a sequence on the 3x3 cube. Where one sticker of a piece goes, the others
 * follow, so it tracks one sticker of each piece through all the moves and shifts the colours once,
 * at the end. A step is one table look-up for one piece and two moves, with no branch.
 */
public final class CubieTracker {
  /** Below this many moves, turning the stickers one move at a time is quicker. */
  public static final int WORTHWHILE_MOVES = 8;

  private static final int STICKERS = 54;
  private static final int ROW_BITS = 6;

  /** More than the moves that differ on this cube. Number 0 moves nothing. */
  private static final int MOVE_BITS = 6;

  /** As many pieces as are followed at once, in the processor's registers. */
  private static final int LANES = 8;

  /**
   * By {@link MoveCode#numberOnSmallCube}, a denser number that {@code R} and {@code 3L'} share.
   */
  private static final byte[] NUMBERS = new byte[512];

  /** By two moves in a row and a sticker, where the sticker goes. */
  private static final byte[] DESTINATIONS = new byte[1 << (2 * MOVE_BITS + ROW_BITS)];

  /** One sticker of each corner and edge, then four centres: one more than needed, to fill up. */
  private static final byte[] LEADERS = new byte[3 * LANES];

  /** By sticker, the next one round the same piece. Opposite centres count as one piece. */
  private static final byte[] NEIGHBOURS = new byte[STICKERS];

  static {
    for (int spot = 0; spot < Cubies.SPOTS; spot++) {
      NEIGHBOURS[Cubies.sticker(spot, 3)] = (byte) Cubies.sticker(Cubies.spotAfter(spot, 1), 3);
    }
    for (int face = 0; face < 6; face++) {
      NEIGHBOURS[Cubies.centre(face)] = (byte) Cubies.centre((face + 3) % 6);
    }
    for (int piece = 0; piece < LEADERS.length; piece++) {
      LEADERS[piece] = (byte)
          (piece < Cubies.SLOTS ? Cubies.sticker(piece, 3) : Cubies.centre(piece - Cubies.SLOTS));
    }
    List<String> effects = numberMoves();
    for (int first = 0; first < effects.size(); first++) {
      for (int second = 0; second < effects.size(); second++) {
        learn(rowOf(first, second), effects.get(first), effects.get(second));
      }
    }
  }

  private CubieTracker() {}

  /** Fills {@link #NUMBERS}, and returns by number where each sticker comes from. */
  private static List<String> numberMoves() {
    List<String> effects =
        new ArrayList<>(List.of(new String(CubeGeometry.of(3).numberedStickers())));
    for (int move : MoveCode.allOn(3)) {
      char[] origins = CubeGeometry.of(3).numberedStickers();
      CubeGeometry.of(3).turn(origins, move);
      String effect = new String(origins);
      if (!effects.contains(effect)) {
        effects.add(effect);
      }
      NUMBERS[MoveCode.numberOnSmallCube(move)] = (byte) effects.indexOf(effect);
    }
    return effects;
  }

  private static void learn(int row, String first, String second) {
    for (byte sticker = 0; sticker < STICKERS; sticker++) {
      DESTINATIONS[row + first.charAt(second.charAt(sticker))] = sticker;
    }
  }

  private static int rowOf(int first, int second) {
    return (first << MOVE_BITS | second) << ROW_BITS;
  }

  /** Makes {@code moves}, which must fit a 3x3 cube. */
  public static void turn(char[] stickers, int[] moves) {
    int[] rows = new int[(moves.length + 1) / 2];
    for (int i = 0; i < moves.length; i += 2) {
      rows[i / 2] = rowOf(numberOf(moves[i]), i + 1 < moves.length ? numberOf(moves[i + 1]) : 0);
    }
    byte[] places = LEADERS.clone();
    for (int lane = 0; lane < places.length; lane += LANES) {
      follow(rows, places, lane);
    }
    char[] before = stickers.clone();
    for (int piece = 0; piece < places.length; piece++) {
      int from = LEADERS[piece];
      int to = places[piece];
      stickers[to] = before[from];
      stickers[NEIGHBOURS[to]] = before[NEIGHBOURS[from]];
      if (piece < Cubies.CORNERS) {
        stickers[NEIGHBOURS[NEIGHBOURS[to]]] = before[NEIGHBOURS[NEIGHBOURS[from]]];
      }
    }
  }

  private static int numberOf(int move) {
    return NUMBERS[MoveCode.numberOnSmallCube(move)];
  }

  /** Follows eight pieces. They are spelled out because an array would keep them in memory. */
  private static void follow(int[] rows, byte[] places, int first) {
    int a = places[first];
    int b = places[first + 1];
    int c = places[first + 2];
    int d = places[first + 3];
    int e = places[first + 4];
    int f = places[first + 5];
    int g = places[first + 6];
    int h = places[first + 7];
    for (int row : rows) {
      a = DESTINATIONS[row + a];
      b = DESTINATIONS[row + b];
      c = DESTINATIONS[row + c];
      d = DESTINATIONS[row + d];
      e = DESTINATIONS[row + e];
      f = DESTINATIONS[row + f];
      g = DESTINATIONS[row + g];
      h = DESTINATIONS[row + h];
    }
    places[first] = (byte) a;
    places[first + 1] = (byte) b;
    places[first + 2] = (byte) c;
    places[first + 3] = (byte) d;
    places[first + 4] = (byte) e;
    places[first + 5] = (byte) f;
    places[first + 6] = (byte) g;
    places[first + 7] = (byte) h;
  }
}
