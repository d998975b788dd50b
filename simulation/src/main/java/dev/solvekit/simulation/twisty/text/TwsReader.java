package dev.solvekit.simulation.twisty.text;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import dev.solvekit.simulation.permutation.group.Images;
import dev.solvekit.simulation.twisty.model.Definition;
import dev.solvekit.simulation.twisty.model.DefinitionDraft;
import dev.solvekit.simulation.twisty.model.PieceSet;
import dev.solvekit.simulation.twisty.model.Places;
import dev.solvekit.simulation.twisty.text.TwsLines.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads the format of ksolve and twsearch. Numbers of pieces and places count from 1 there.
 *
 * <pre>
 *   definition = { "Name" words | "Set" name size orientations | "Solved" block | "Move" name block }
 *   position   = "Scramble" name block
 *   block      = { set, a line of pieces, [ a line of orientations ] } "End"
 * </pre>
 */
public final class TwsReader {
  private static final Set<String> BLOCK_KEYWORDS =
      Set.of("Name", "Set", "Solved", "Move", "Scramble");

  /** What a block describes. */
  private enum Kind {
    SOLVED,
    MOVE,
    POSITION
  }

  /** Takes the two lines of one set, with the pieces counted from 0. */
  private interface SetLines {
    void accept(PieceSet set, int[] pieces, int[] orientations);
  }

  private final TwsLines lines;

  public TwsReader(CharSequence text) {
    lines = new TwsLines(text);
  }

  public Definition readDefinition() {
    DefinitionDraft draft = new DefinitionDraft();
    Set<String> seen = new HashSet<>();
    String name = "";
    while (!lines.atEnd()) {
      Word keyword = lines.peek();
      if (!seen.add(keyword.text()) && Set.of("Name", "Solved").contains(keyword.text())) {
        throw lines.error(keyword, "there is a second " + keyword.text());
      }
      switch (keyword.text()) {
        case "Name" -> name = lines.next().stream().skip(1).map(Word::text).collect(joining(" "));
        case "Set" -> readSet(draft);
        case "Solved" -> {
          lines.next(1, "Solved");
          readBlock(keyword, lines.blaming(keyword, draft::places), Kind.SOLVED, draft::setSolved);
        }
        case "Move" -> readMove(draft);
        default ->
          throw lines.error(
              keyword,
              "expected Name, Set, Solved or Move; " + keyword.text() + " is not supported");
      }
    }
    if (!seen.contains("Set") || !seen.contains("Move")) {
      throw lines.error(
          lines.peek(),
          "expected a " + (seen.contains("Set") ? "Move" : "Set") + ", found the end of the text");
    }
    return draft.finish(name);
  }

  public char[] readPosition(Definition definition) {
    Word keyword = lines.peek();
    if (!keyword.text().equals("Scramble")) {
      throw lines.error(keyword, "expected Scramble, found " + describe(keyword));
    }
    lines.next();
    char[] position = definition.solved();
    readBlock(
        keyword,
        definition.places(),
        Kind.POSITION,
        (set, pieces, orientations) -> definition.place(set, pieces, orientations, position));
    if (!lines.atEnd()) {
      throw lines.error(
          lines.peek(), "expected the end of the text, found " + lines.peek().text());
    }
    return position;
  }

  private void readSet(DefinitionDraft draft) {
    List<Word> words = lines.next(4, "Set NAME PIECES ORIENTATIONS");
    int size = number(words.get(2), "a number of pieces", 1, Integer.MAX_VALUE);
    int orientations = number(words.get(3), "a number of orientations", 1, Integer.MAX_VALUE);
    lines.runBlaming(words.get(1), () -> draft.addSet(words.get(1).text(), size, orientations));
  }

  private void readMove(DefinitionDraft draft) {
    List<Word> heading = lines.next(2, "Move NAME");
    Places places = lines.blaming(heading.get(0), draft::places);
    int[] targets = Images.identity(places.count());
    int[] twists = new int[places.count()];
    readBlock(heading.get(0), places, Kind.MOVE, (set, sources, orientations) -> {
      for (int place = 0; place < set.size(); place++) {
        targets[set.firstPlace() + sources[place]] = set.firstPlace() + place;
        twists[set.firstPlace() + place] = orientations[place];
      }
    });
    lines.runBlaming(heading.get(1), () -> draft.addMove(heading.get(1).text(), targets, twists));
  }

  private void readBlock(Word keyword, Places places, Kind kind, SetLines taker) {
    Set<PieceSet> seen = new HashSet<>();
    while (!lines.peek().text().equals("End")) {
      Word name = lines.peek();
      if (lines.atEnd() || (BLOCK_KEYWORDS.contains(name.text()) && !isSet(name, places))) {
        throw lines.error(
            name,
            "expected the End of the " + keyword.text() + " on line "
                + lines.error(keyword, "").line() + ", found " + describe(name));
      }
      if (atNumbers() && !isSet(name, places)) {
        throw lines.error(name, "expected a set's name or End, found more numbers");
      }
      PieceSet set = lines.blaming(name, () -> places.set(name.text()));
      if (!seen.add(set)) {
        throw lines.error(name, set.name() + " occurs twice in this " + keyword.text());
      }
      lines.next(1, set.name());
      int[] pieces = readPieces(set, kind);
      int[] orientations = atNumbers() && !isSet(lines.peek(), places)
          ? readOrientations(set, kind)
          : new int[set.size()];
      lines.runBlaming(name, () -> taker.accept(set, pieces, orientations));
    }
    lines.next(1, "End");
  }

  private static boolean isSet(Word word, Places places) {
    return places.sets().stream().anyMatch(set -> set.name().equals(word.text()));
  }

  private boolean atNumbers() {
    return !lines.atEnd() && "0123456789?-".indexOf(lines.peek().text().charAt(0)) >= 0;
  }

  private int[] readPieces(PieceSet set, Kind kind) {
    List<Word> words = numbersOf(set);
    int[] pieces = new int[set.size()];
    boolean[] taken = new boolean[set.size()];
    for (int place = 0; place < pieces.length; place++) {
      pieces[place] = number(words.get(place), "a piece", 1, set.size()) - 1;
      if (taken[pieces[place]] && kind == Kind.MOVE) {
        throw lines.error(
            words.get(place),
            "this move is no permutation: " + (pieces[place] + 1) + " occurs twice");
      }
      taken[pieces[place]] = true;
    }
    return pieces;
  }

  private int[] readOrientations(PieceSet set, Kind kind) {
    return numbersOf(set).stream()
        .mapToInt(word -> kind == Kind.SOLVED && word.text().equals("?")
            ? DefinitionDraft.ANY_ORIENTATION
            : number(word, "an orientation", 0, set.orientations() - 1))
        .toArray();
  }

  private List<Word> numbersOf(PieceSet set) {
    Word first = lines.peek();
    boolean atNumbers = atNumbers();
    List<Word> words = lines.next();
    if (!atNumbers || words.size() != set.size()) {
      throw lines.error(
          first,
          "expected a line of " + set.size() + " numbers for " + set.name() + ", found "
              + (atNumbers ? words.size() : describe(first)));
    }
    return words;
  }

  private int number(Word word, String what, int least, int most) {
    Integer number = Ints.tryParse(word.text());
    if (number == null || number < least || number > most) {
      String range = " from " + least + (most == Integer.MAX_VALUE ? "" : " to " + most);
      throw lines.error(word, "expected " + what + range + ", found " + word.text());
    }
    return number;
  }

  private static String describe(Word word) {
    return word.text().isEmpty() ? "the end of the text" : word.text();
  }
}
