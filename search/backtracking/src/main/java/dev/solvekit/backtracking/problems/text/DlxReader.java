package dev.solvekit.backtracking.problems.text;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.internal.TextCursor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one problem in Knuth's DLX text. */
public final class DlxReader {
  /** An item is covered from {@code min} to {@code max} times. */
  public record Multiplicity(int min, int max) {}

  /** What a text says. It has multiplicities for the items that are not covered exactly once. */
  public record Contents(
      Collection<String> primary,
      Collection<String> secondary,
      Map<String, Multiplicity> multiplicities,
      List<String> options) {}

  /** How often a primary item is to be covered: 2|a, 2:3|a. */
  private static final Pattern MULTIPLICITY = Pattern.compile("([0-9]+)(?::([0-9]+))?\\|(.+)");

  /** How comments start in other formats. Here they are names, as long as options use them. */
  private static final Pattern COMMENT_MARK = Pattern.compile("//+|/\\*+|#+|%+|;+|--+");

  private static final int LONGEST_QUOTE = 60;

  private final CharSequence text;
  private final TextCursor cursor;
  private final Set<String> primary = new LinkedHashSet<>();
  private final Set<String> secondary = new LinkedHashSet<>();
  private final List<String> options = new ArrayList<>();
  private final Map<String, Multiplicity> multiplicities = new LinkedHashMap<>();
  private boolean pastBar;

  /** The items that look like the start of a comment and are in no option so far, by place. */
  private final Map<String, Integer> suspects = new LinkedHashMap<>();

  /** Where the word that was read last starts. */
  private int wordStart;

  public DlxReader(CharSequence text) {
    this.text = text;
    this.cursor = new TextCursor(text);
  }

  public Contents read() {
    if (!skipComments()) {
      return new DlxReader(text).readWithoutPrimaryItems();
    }
    readItems();
    while (skipComments()) {
      options.add(readOption());
    }
    refuseSuspects();
    return new Contents(primary, secondary, multiplicities, options);
  }

  /** Reads a text that is all comments, unless one is indented and so lists the items. */
  private Contents readWithoutPrimaryItems() {
    while (cursor.skipWhitespace()) {
      int bar = cursor.index();
      if (bar > 0 && (text.charAt(bar - 1) == ' ' || text.charAt(bar - 1) == '\t')) {
        readItems();
        return new Contents(primary, secondary, multiplicities, List.of());
      }
      skipLine();
    }
    throw cursor.expected("a line of items (one that starts with '|' is a comment)");
  }

  /** Moves to the next line that is neither blank nor a comment, and says whether there is one. */
  private boolean skipComments() {
    while (cursor.skip('|')) {
      skipLine();
    }
    return !cursor.atEnd();
  }

  private void skipLine() {
    while (!TextCursor.isLineEnd(cursor.peek())) {
      cursor.next();
    }
  }

  private void readItems() {
    while (cursor.skipSpaces()) {
      String word = readWord();
      Matcher counted = MULTIPLICITY.matcher(word);
      if (counted.matches()) {
        declareCounted(counted);
        continue;
      }
      int bar = word.indexOf('|');
      if (bar >= 0) {
        if (pastBar || word.lastIndexOf('|') > bar) {
          throw error("the line of items has a second '|'");
        }
        declare(word.substring(0, bar));
        pastBar = true;
      }
      declare(word.substring(bar + 1));
    }
  }

  private void declareCounted(Matcher word) {
    String item = word.group(3);
    if (pastBar) {
      throw error(
          "item " + quote(item) + " is secondary, and only a primary item has a multiplicity");
    }
    if (item.indexOf('|') >= 0) {
      throw error("expected one name after the '|' in " + quote(word.group()));
    }
    Integer min = Ints.tryParse(word.group(1));
    Integer max = word.group(2) == null ? min : Ints.tryParse(word.group(2));
    if (min == null || max == null) {
      throw error("the multiplicity of item " + quote(item) + " does not fit 32 bits");
    }
    if (min > max) {
      throw error("item " + quote(item) + " is to be covered at least " + min
          + " times, but at most " + max);
    }
    declare(item);
    if (min != 1 || max != 1) {
      multiplicities.put(item, new Multiplicity(min, max));
    }
  }

  private void declare(String item) {
    Matcher mark = COMMENT_MARK.matcher(item);
    if (!pastBar && (mark.matches() || (primary.isEmpty() && mark.lookingAt()))) {
      suspects.put(item, wordStart);
    }
    if (item.indexOf(':') >= 0) {
      throw error("the name of item " + quote(item) + " has a ':', which marks a colour");
    }
    if (primary.contains(item) || secondary.contains(item)) {
      throw error("item " + quote(item) + " is declared twice");
    }
    if (!item.isEmpty()) {
      (pastBar ? secondary : primary).add(item);
    }
  }

  private String readOption() {
    int start = cursor.index();
    List<String> words = new ArrayList<>();
    Set<String> items = new HashSet<>();
    while (cursor.skipSpaces()) {
      String word = readWord();
      String item = itemOf(word);
      if (!items.add(item)) {
        throw error("item " + quote(item) + " is in this option twice");
      }
      suspects.remove(item);
      words.add(word);
    }
    String option = String.join(" ", words);
    if (items.stream().noneMatch(primary::contains)) {
      throw cursor.errorAt(start, "option " + quote(option) + " has no primary item");
    }
    return option;
  }

  private String itemOf(String word) {
    int colon = word.indexOf(':');
    String item = colon < 0 ? word : word.substring(0, colon);
    if (!primary.contains(item) && !secondary.contains(item)) {
      if (COMMENT_MARK.matcher(word).lookingAt()
          && primary.stream().noneMatch(name -> name.charAt(0) == word.charAt(0))) {
        throw notAComment(word, wordStart);
      }
      throw error("item " + quote(item.isEmpty() ? word : item) + " is not in the line of items");
    }
    if (colon >= 0 && primary.contains(item)) {
      throw error("item " + quote(item) + " is primary, and only a secondary item takes a colour");
    }
    if (colon == word.length() - 1 || word.lastIndexOf(':') > colon || word.indexOf('|') >= 0) {
      throw error("expected one colour after the ':' in " + quote(word));
    }
    return item;
  }

  private String readWord() {
    wordStart = cursor.index();
    while (!TextCursor.isSpace(cursor.peek()) && !TextCursor.isLineEnd(cursor.peek())) {
      if (Character.isISOControl(cursor.peek())) {
        throw cursor.expected("a name");
      }
      cursor.next();
    }
    return text.subSequence(wordStart, cursor.index()).toString();
  }

  private InputFormatException error(String problem) {
    // A comment that was taken for the items spoils whatever comes next, so it is the cause.
    return suspects.isEmpty() || !options.isEmpty()
        ? cursor.errorAt(wordStart, problem)
        : firstSuspect();
  }

  /** A bare mark that no option covers would make the problem impossible, in silence. */
  private void refuseSuspects() {
    suspects.keySet().removeIf(COMMENT_MARK.asMatchPredicate().negate());
    if (!suspects.isEmpty()) {
      throw firstSuspect();
    }
  }

  private InputFormatException firstSuspect() {
    Map.Entry<String, Integer> first = suspects.entrySet().iterator().next();
    return notAComment(first.getKey(), first.getValue());
  }

  private InputFormatException notAComment(String word, int index) {
    return cursor.errorAt(
        index, quote(word) + " is read as an item; a comment is a whole line that starts with '|'");
  }

  private static String quote(String name) {
    return "'" + Ascii.truncate(name, LONGEST_QUOTE, "...") + "'";
  }
}
