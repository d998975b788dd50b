package dev.solvekit.simulation.twisty.text;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.simulation.twisty.model.Definition;
import dev.solvekit.simulation.twisty.model.NamedMove;
import dev.solvekit.simulation.twisty.model.NamedMove.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads moves with white space between them. Each is a name, then perhaps a number and a prime. */
public final class ScrambleReader {
  /** What keyboards, word processors and web pages make of an apostrophe. */
  private static final CharMatcher PRIMES =
      CharMatcher.anyOf("`\u00B4\u02B9\u02BC\u2018\u2019\u2032\uFF07");

  private static final Pattern AMOUNT = Pattern.compile("(\\d{0,9})'?|'(\\d{1,9})");
  private static final int LONGEST_AMOUNT = 10;
  private static final int LONGEST_LIST = 120;

  private ScrambleReader() {}

  public static List<Power> read(Definition definition, CharSequence text) {
    List<Power> moves = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = start;
      while (end < text.length() && !TwsLines.isGap(text.charAt(end))) {
        end++;
      }
      if (end > start) {
        String word = text.subSequence(start, end).toString();
        Power move = find(definition, word);
        if (move == null) {
          throw InputFormatException.in(text, start, unknown(definition, word));
        }
        moves.add(move);
      }
    }
    return moves;
  }

  /** Returns one move, or throws {@link IllegalArgumentException}. */
  public static Power readOne(Definition definition, String word) {
    Power move = find(definition, word);
    if (move == null) {
      throw new IllegalArgumentException(unknown(definition, word));
    }
    return move;
  }

  /** A name can end in a digit or a prime itself, so the longest that fits is the one meant. */
  private static @Nullable Power find(Definition definition, String typed) {
    String word = definition.moves().containsKey(typed) ? typed : PRIMES.replaceFrom(typed, '\'');
    for (int end = word.length(); end > 0 && end >= word.length() - LONGEST_AMOUNT; end--) {
      NamedMove move = definition.moves().get(word.substring(0, end));
      Matcher amount = AMOUNT.matcher(word).region(end, word.length());
      if (move != null && amount.matches()) {
        String digits = amount.group(1) == null ? amount.group(2) : amount.group(1);
        int times = digits.isEmpty() ? 1 : Integer.parseInt(digits);
        return move.power(amount.group().contains("'") ? -times : times);
      }
    }
    return null;
  }

  private static String unknown(Definition definition, String word) {
    return "unknown move " + Ascii.truncate(word, LONGEST_LIST, "...") + "; expected one of "
        + Ascii.truncate(String.join(" ", definition.moves().keySet()), LONGEST_LIST, " ...")
        + ", or a power of one";
  }
}
