package dev.solvekit.cli.cube;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeFault;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads lines that each hold a cube of one size, as facelets or as moves. */
final class CubeLines {
  /** What a line holds. */
  enum Form {
    FACELETS,
    MOVES
  }

  /** No scramble that a person writes has so many letters without a space, a prime or a digit. */
  private static final Pattern LONG_RUN = Pattern.compile("\\p{L}{20}");

  private static final CharMatcher SPACE = CharMatcher.whitespace();

  private final Cube solved;

  /** Null if each line's letters are matched to faces by its own centres or corners. */
  private final @Nullable String colours;

  CubeLines(int size, @Nullable String colours) {
    this.colours = colours;
    try {
      this.solved = colours == null ? Cube.solved(size) : Cube.solved(size).withColours(colours);
    } catch (IllegalArgumentException refused) {
      throw CommandFailure.usage("--colours: " + refused.getMessage());
    }
  }

  Cube solved() {
    return solved;
  }

  /** Reads the value of an option as a line of either form. */
  static Cube option(String name, String value, Function<Line, Cube> reader) {
    try {
      return reader.apply(new Line(1, value));
    } catch (InputFormatException fault) {
      throw CommandFailure.usage(name + ", column " + fault.column() + ": " + fault.problem());
    }
  }

  Algorithm moves(Line line) {
    return line.parse(text -> Algorithm.parse(text, solved.size()));
  }

  /** Reads a cube that may have any colouring. A null {@code form} is told from the text. */
  Cube cube(Line line, @Nullable Form form) {
    return (form == null ? formOf(line) : form) == Form.MOVES
        ? solved.apply(moves(line))
        : facelets(line);
  }

  /** Reads a cube that can be solved. */
  Cube soundCube(Line line, @Nullable Form form) {
    Cube cube = cube(line, form);
    Optional<CubeFault> fault = cube.fault();
    if (fault.isPresent()) {
      int first = fault.get().stickers().stream().min(Integer::compare).orElseThrow();
      throw line.errorAt(indexOfFacelet(line, first), fault.get().message());
    }
    return cube;
  }

  private Form formOf(Line line) {
    if (LONG_RUN.matcher(line.text()).find()) {
      return Form.FACELETS;
    }
    Multiset<Character> letters =
        HashMultiset.create(Lists.charactersOf(SPACE.removeFrom(line.text())));
    int perFace = solved.size() * solved.size();
    if (letters.size() == 6 * perFace
        && letters.entrySet().stream().allMatch(entry -> entry.getCount() == perFace)) {
      throw line.errorAt(
          indexOfFacelet(line, 0),
          "this could be facelets or moves; take out the spaces, or say which with --input");
    }
    return Form.MOVES;
  }

  private Cube facelets(Line line) {
    int size = solved.size();
    int found = SPACE.negate().countIn(line.text());
    if (found != 6 * size * size) {
      long otherSize = Math.round(Math.sqrt(found / 6.0));
      boolean fitsAnother = otherSize >= 2 && 6 * otherSize * otherSize == found;
      throw line.errorAt(
          indexOfFacelet(line, 0),
          "expected " + 6 * size * size + " facelets for --size " + size + ", found " + found
              + (fitsAnother ? ", as for size " + otherSize : ""));
    }
    return line.parse(text -> colours == null ? Cube.parse(text) : Cube.parse(text, colours));
  }

  private static int indexOfFacelet(Line line, int facelet) {
    int index = -1;
    for (int passed = 0; passed <= facelet; passed++) {
      index = SPACE.negate().indexIn(line.text(), index + 1);
    }
    return Math.max(0, index);
  }
}
