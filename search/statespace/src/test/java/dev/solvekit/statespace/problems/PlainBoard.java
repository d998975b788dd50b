package dev.solvekit.statespace.problems;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.testing.OutsideData;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The rules of the sliding puzzles on text, a cell at a time. A move that is illegal gives null.
 */
record PlainBoard(String cells, int columns) {
  static PlainBoard of(CharGrid grid) {
    return new PlainBoard(grid.format().replace("\n", "").replace('o', '.'), grid.columns());
  }

  /** Returns the fields of each line of a file of known answers, or of a sample of them. */
  static List<List<String>> records(String file, int sampleSize) {
    return OutsideData.sample(OutsideData.lines("search/" + file), sampleSize).stream()
        .map(Splitter.on(' ')::splitToList)
        .toList();
  }

  /** Returns the index one step on, or -1 past the edge. */
  private int beside(int index, Direction direction) {
    int column = index % columns + direction.offset().columns();
    int next = index + direction.offset().rows() * columns + direction.offset().columns();
    return column < 0 || column >= columns || next < 0 || next >= cells.length() ? -1 : next;
  }

  PlainBoard stepped(char letter, Direction direction) {
    char[] after = cells.replace(letter, '.').toCharArray();
    for (int index = 0; index < after.length; index++) {
      if (cells.charAt(index) == letter) {
        int next = beside(index, direction);
        if (next < 0 || after[next] != '.') {
          return null;
        }
        after[next] = letter;
      }
    }
    return new PlainBoard(new String(after), columns);
  }

  PlainBoard tilted(Direction direction) {
    for (int index = 0; index < cells.length(); index++) {
      char piece = cells.charAt(index);
      int next = beside(index, direction);
      if ((piece == 'G' || piece == 'B') && next >= 0 && ".O".indexOf(cells.charAt(next)) >= 0) {
        char[] after = cells.toCharArray();
        after[index] = '.';
        after[next] = after[next] == 'O' ? 'O' : piece;
        boolean blueDrops = piece == 'B' && after[next] == 'O';
        return blueDrops ? null : new PlainBoard(new String(after), columns).tilted(direction);
      }
    }
    return this;
  }

  /** Returns a board with a rectangle of each letter, where there happens to be room for it. */
  PlainBoard strewn(String letters, List<Offset> sizes, Random random) {
    char[] after = cells.toCharArray();
    for (char letter : Lists.charactersOf(letters)) {
      Offset size = sizes.get(random.nextInt(sizes.size()));
      int first = random.nextInt(after.length / columns - size.rows() + 1) * columns
          + random.nextInt(columns - size.columns() + 1);
      int[] covered = IntStream.range(0, size.rows() * size.columns())
          .map(i -> first + i / size.columns() * columns + i % size.columns())
          .toArray();
      if (Arrays.stream(covered).allMatch(index -> after[index] == '.')) {
        Arrays.stream(covered).forEach(index -> after[index] = letter);
      }
    }
    return new PlainBoard(new String(after), columns);
  }

  List<Character> letters() {
    return Lists.charactersOf(cells).stream()
        .filter(Character::isUpperCase)
        .distinct()
        .toList();
  }

  String format() {
    return String.join("/", Splitter.fixedLength(columns).split(cells));
  }
}
