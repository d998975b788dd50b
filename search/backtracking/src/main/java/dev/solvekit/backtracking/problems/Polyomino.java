package dev.solvekit.backtracking.problems;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.TextCursor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece for a {@link TilingPuzzle}: some cells, which need not touch, and a symbol to draw it
 * with.
 *
 * <pre>{@code
 * Polyomino corner = Polyomino.parse("L.\nLL");
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 */
public final class Polyomino {
  private static final CharGrid PENTOMINOES = CharGrid.parse("""
      .FF.I.L..N..PP.TTT.U.U.V...W....X...Y.ZZ.
      FF..I.L..N..PP..T..UUU.V...WW..XXX.YY..Z.
      .F..I.L..NN.P...T......VVV..WW..X...Y..ZZ
      ....I.LL..N.........................Y....
      ....I....................................""");

  private final char symbol;
  private final List<Cell> cells;

  private Polyomino(char symbol, List<Cell> cells) {
    int top = Integer.MAX_VALUE;
    int left = Integer.MAX_VALUE;
    for (Cell cell : cells) {
      top = Math.min(top, cell.row());
      left = Math.min(left, cell.column());
    }
    Offset home = Offset.of(-top, -left);
    this.symbol = symbol;
    this.cells = ImmutableList.sortedCopyOf(Lists.transform(cells, cell -> cell.plus(home)));
  }

  /**
   * Returns the piece that has the set cells of {@code shape}.
   *
   * @throws IllegalArgumentException if there are none, or the symbol is {@code .} or invisible
   */
  public static Polyomino of(char symbol, BitGrid shape) {
    checkArgument(
        symbol != '.' && TextCursor.isVisible(symbol), "a piece cannot be drawn with '%s'", symbol);
    checkArgument(shape.count() > 0, "piece '%s' has no cells", symbol);
    return new Polyomino(symbol, shape.cells());
  }

  /**
   * Reads a piece drawn in one symbol, with {@code .} for the cells around it.
   *
   * @throws dev.solvekit.core.InputFormatException if the text is anything else
   */
  public static Polyomino parse(CharSequence text) {
    CharGrid drawing = CharGrid.parse(text);
    TextCursor cursor = new TextCursor(text);
    char symbol = '.';
    while (cursor.skipWhitespace()) {
      symbol = symbol == '.' ? cursor.peek() : symbol;
      if (cursor.peek() != symbol && cursor.peek() != '.') {
        throw cursor.expected("'" + symbol + "' or '.'");
      }
      cursor.next();
    }
    if (symbol == '.') {
      throw cursor.expected("a cell of the piece");
    }
    return new Polyomino(symbol, drawing.cellsOf(symbol));
  }

  /**
   * Returns a piece for each symbol of {@code drawing} but {@code .}, in the order of the symbols.
   */
  public static List<Polyomino> allIn(CharGrid drawing) {
    return drawing.where(".").complement().cells().stream()
        .map(drawing::get)
        .distinct()
        .sorted()
        .map(symbol -> new Polyomino(symbol, drawing.cellsOf(symbol)))
        .toList();
  }

  /** Returns the twelve pieces of five cells, under their usual letters {@code FILNPTUVWXYZ}. */
  public static List<Polyomino> pentominoes() {
    return allIn(PENTOMINOES);
  }

  /** Returns the symbol that this piece is drawn with. */
  public char symbol() {
    return symbol;
  }

  /** Returns the cells in reading order, moved up to row 0 and left to column 0. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return BitGrid.generate(
            rows(), columns(), (row, column) -> cells.contains(Cell.of(row, column)))
        .format()
        .replace('#', symbol);
  }

  int rows() {
    return cells.get(cells.size() - 1).row() + 1;
  }

  int columns() {
    return cells.stream().map(Cell::column).max(Comparator.naturalOrder()).orElseThrow() + 1;
  }

  /** Returns this piece in each of its quarter turns that differ. */
  List<Polyomino> turns() {
    List<Polyomino> turns = new ArrayList<>(List.of(this));
    for (Polyomino next = turned(); !next.equals(this); next = next.turned()) {
      turns.add(next);
    }
    return turns;
  }

  private Polyomino turned() {
    return new Polyomino(
        symbol, Lists.transform(cells, cell -> Cell.of(cell.column(), -cell.row())));
  }

  Polyomino flipped() {
    return new Polyomino(
        symbol, Lists.transform(cells, cell -> Cell.of(cell.row(), -cell.column())));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Polyomino piece && symbol == piece.symbol && cells.equals(piece.cells);
  }

  @Override
  public int hashCode() {
    return 31 * cells.hashCode() + symbol;
  }

  @Override
  public String toString() {
    return format();
  }
}
