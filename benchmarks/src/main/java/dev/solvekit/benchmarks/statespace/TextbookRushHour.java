package dev.solvekit.benchmarks.statespace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * Rush Hour as a textbook has it: boards as strings, a {@code HashMap} of parents, loops over
 * cells.
 */
final class TextbookRushHour {
  private static final int SIDE = 6;

  private TextbookRushHour() {}

  static int fewestMoves(String start) {
    int exit = start.indexOf('A') / SIDE * SIDE + SIDE - 1;
    Map<String, String> parents = new HashMap<>(Map.of(start, start));
    Queue<String> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      String from = queue.remove();
      for (String to : successors(from)) {
        if (parents.putIfAbsent(to, from) == null) {
          if (to.charAt(exit) == 'A') {
            return (int)
                Stream.iterate(to, board -> !board.equals(start), parents::get).count();
          }
          queue.add(to);
        }
      }
    }
    return -1;
  }

  private static List<String> successors(String board) {
    List<String> next = new ArrayList<>();
    for (int first = 0; first < board.length(); first++) {
      char letter = board.charAt(first);
      if (letter <= 'Z' && board.indexOf(letter) == first) {
        int last = board.lastIndexOf(letter);
        int stride = last - first < SIDE ? 1 : SIDE;
        slide(board, last, first, stride, next);
        slide(board, first, last, -stride, next);
      }
    }
    return next;
  }

  private static void slide(String board, int head, int tail, int stride, List<String> next) {
    char[] cells = board.toCharArray();
    for (int ahead = head + stride, behind = tail; ; ahead += stride, behind += stride) {
      boolean inLane = Math.abs(stride) == SIDE || ahead / SIDE == head / SIDE;
      if (ahead < 0 || ahead >= cells.length || !inLane || cells[ahead] != 'o') {
        return;
      }
      cells[ahead] = cells[behind];
      cells[behind] = 'o';
      next.add(new String(cells));
    }
  }
}
