package dev.solvekit.backtracking.sudoku.logic;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A grid's digits and the candidates of its blank cells, changed in place. A set of digits is a
 * mask with bit {@code d} for digit {@code d}, and a set of a unit's cells is a mask of their
 * places in it. The candidates by cell and the places by unit and digit always say the same.
 */
public final class Marks {
  private final Units units;
  private final byte[] digits;
  private final int[] candidates;
  private final int[] places;
  private int blanks;

  /** Gives each blank cell the digits that none of its peers holds. */
  public Marks(Units units, byte[] digits) {
    this.units = units;
    this.digits = digits.clone();
    this.candidates = new int[digits.length];
    this.places = new int[units.count() * units.size()];
    int[] held = new int[units.count()];
    for (int cell = 0; cell < digits.length; cell++) {
      for (int unit : units.unitsOf(cell)) {
        held[unit] |= 1 << digits[cell];
      }
    }
    for (int cell = 0; cell < digits.length; cell++) {
      if (digits[cell] == 0) {
        int open = ((1 << units.size()) - 1) << 1;
        for (int unit : units.unitsOf(cell)) {
          open &= ~held[unit];
        }
        toggle(cell, open);
        blanks++;
      }
    }
  }

  private Marks(Marks original) {
    units = original.units;
    digits = original.digits.clone();
    candidates = original.candidates.clone();
    places = original.places.clone();
    blanks = original.blanks;
  }

  public Marks copy() {
    return new Marks(this);
  }

  public Units units() {
    return units;
  }

  /** Returns the digits in reading order, with 0 for a blank. The caller must not change them. */
  public byte[] digits() {
    return digits;
  }

  public boolean isFull() {
    return blanks == 0;
  }

  /** Returns the candidates of {@code cell}. A filled cell has none. */
  public int candidates(int cell) {
    return candidates[cell];
  }

  /** Returns the places in {@code unit} where {@code digit} is a candidate. */
  int places(int unit, int digit) {
    return places[unit * units.size() + digit - 1];
  }

  /** Returns the candidates of each cell of {@code unit}, by its place. */
  int[] candidatesByPlace(int unit) {
    int[] cells = units.cellsOf(unit);
    int[] byPlace = new int[cells.length];
    for (int place = 0; place < cells.length; place++) {
      byPlace[place] = candidates[cells[place]];
    }
    return byPlace;
  }

  int[] cellsWithTwoCandidates() {
    return IntStream.range(0, candidates.length)
        .filter(cell -> Integer.bitCount(candidates[cell]) == 2)
        .toArray();
  }

  /** Lists the {@link Candidates} of {@code cells} that are among {@code someDigits}. */
  int[] list(int someDigits, int... cells) {
    int count = 0;
    for (int cell : cells) {
      count += Integer.bitCount(candidates[cell] & someDigits);
    }
    int[] found = new int[count];
    int next = 0;
    for (int cell : cells) {
      for (int rest = candidates[cell] & someDigits; rest != 0; rest &= rest - 1) {
        found[next++] = Candidates.of(cell, Integer.numberOfTrailingZeros(rest));
      }
    }
    return found;
  }

  /** Lists the candidates at {@code somePlaces} of a unit that are among {@code someDigits}. */
  int[] listAt(int someDigits, int unit, int somePlaces) {
    return list(someDigits, units.cellsAt(unit, somePlaces));
  }

  /**
   * Returns the cells that have {@code digit} as a candidate and are peers of all {@code cells}.
   */
  BitSet seeingAll(int digit, int... cells) {
    BitSet seeing = new BitSet(candidates.length);
    seeing.or(units.peers(cells[0]));
    for (int i = 1; i < cells.length; i++) {
      seeing.and(units.peers(cells[i]));
    }
    for (int cell = seeing.nextSetBit(0); cell >= 0; cell = seeing.nextSetBit(cell + 1)) {
      if ((candidates[cell] & 1 << digit) == 0) {
        seeing.clear(cell);
      }
    }
    return seeing;
  }

  /** Lists the candidates that {@code digit} would rule out in any one of {@code cells}. */
  int[] listSeeingAll(int digit, int... cells) {
    BitSet seeing = seeingAll(digit, cells);
    return seeing.isEmpty() ? new int[0] : list(1 << digit, seeing.stream().toArray());
  }

  public void apply(Finding finding) {
    for (int candidate : finding.removed()) {
      remove(Candidates.cell(candidate), 1 << Candidates.digit(candidate));
    }
    if (finding.placed() != Candidates.NONE) {
      place(Candidates.cell(finding.placed()), Candidates.digit(finding.placed()));
    }
  }

  /** Writes {@code digit} in a blank cell, and takes it from the cell's peers. */
  public void place(int cell, int digit) {
    digits[cell] = (byte) digit;
    blanks--;
    toggle(cell, candidates[cell]);
    for (int unit : units.unitsOf(cell)) {
      for (int rest = places(unit, digit); rest != 0; rest &= rest - 1) {
        toggle(units.cellsOf(unit)[Integer.numberOfTrailingZeros(rest)], 1 << digit);
      }
    }
  }

  public void remove(int cell, int someDigits) {
    toggle(cell, candidates[cell] & someDigits);
  }

  private void toggle(int cell, int someDigits) {
    candidates[cell] ^= someDigits;
    int[] unitsOfCell = units.unitsOf(cell);
    int[] placesOfCell = units.placesOf(cell);
    for (int rest = someDigits; rest != 0; rest &= rest - 1) {
      int digit = Integer.numberOfTrailingZeros(rest);
      for (int i = 0; i < unitsOfCell.length; i++) {
        places[unitsOfCell[i] * units.size() + digit - 1] ^= placesOfCell[i];
      }
    }
  }
}
