package dev.solvekit.simulation.problems;

import com.google.common.collect.Lists;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The rules as they are written, with a list on each square. */
final class NaiveStackingGame {
  final List<StackingGame.Piece> pieces;
  final Map<Cell, List<Integer>> piles = new TreeMap<>();
  private final IntGrid board;
  private final int winningHeight;

  NaiveStackingGame(IntGrid board, List<StackingGame.Piece> pieces, int winningHeight) {
    this.board = board;
    this.pieces = new ArrayList<>(pieces);
    this.winningHeight = winningHeight;
    for (int piece = 0; piece < pieces.size(); piece++) {
      pileAt(pieces.get(piece).cell()).add(piece);
    }
  }

  boolean isOver() {
    return piles.values().stream().anyMatch(pile -> pile.size() >= winningHeight);
  }

  void playTurn() {
    for (int piece = 0; piece < pieces.size() && !isOver(); piece++) {
      Cell from = pieces.get(piece).cell();
      Direction direction = pieces.get(piece).direction();
      if (isBlocked(from.plus(direction))) {
        direction = direction.opposite();
        pieces.set(piece, new StackingGame.Piece(from, direction));
      }
      if (!isBlocked(from.plus(direction))) {
        move(piece, from, from.plus(direction));
      }
    }
  }

  private void move(int piece, Cell from, Cell to) {
    List<Integer> moving =
        pileAt(from).subList(pileAt(from).indexOf(piece), pileAt(from).size());
    pileAt(to).addAll(board.get(to) == 1 ? Lists.reverse(moving) : moving);
    for (int moved : moving) {
      pieces.set(moved, new StackingGame.Piece(to, pieces.get(moved).direction()));
    }
    moving.clear();
    piles.values().removeIf(List::isEmpty);
  }

  private List<Integer> pileAt(Cell cell) {
    return piles.computeIfAbsent(cell, empty -> new ArrayList<>());
  }

  private boolean isBlocked(Cell cell) {
    return !board.contains(cell) || board.get(cell) == 2;
  }
}
