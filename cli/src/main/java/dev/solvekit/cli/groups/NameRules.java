package dev.solvekit.cli.groups;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.solvekit.cli.shell.CommandFailure;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Makes a name of a field: a null token is none, a prefix goes in front, the whole is folded. */
final class NameRules {
  private static final int DOTLESS_I = 'ı';

  private final NullTokens nulls;
  private final boolean folds;
  private final String[] prefixes = {"", ""};

  NameRules(NullTokens nulls, @Nullable String prefixOption, boolean folds) {
    this.nulls = nulls;
    this.folds = folds;
    if (prefixOption != null) {
      List<String> both = parsePrefixes(prefixOption);
      prefixes[0] = both.get(0);
      prefixes[1] = both.get(1);
    }
  }

  private List<String> parsePrefixes(String option) {
    List<String> both = Splitter.on(',')
        .splitToStream(option)
        .map(FieldView.BLANK::trimLeadingFrom)
        .map(prefix -> folds ? fold(prefix) : prefix)
        .toList();
    // With id and id2, the ids 27 and 7 would both be id27.
    if (both.size() != 2
        || both.get(0).startsWith(both.get(1))
        || both.get(1).startsWith(both.get(0))) {
      throw CommandFailure.usage("--prefixes must be two, neither of which starts with the other,"
          + " such as lead:,contact: and not " + Messages.quote(option));
    }
    return both;
  }

  /** Returns the rules for names that this command printed, which are only folded. */
  NameRules forOwnOutput() {
    return new NameRules(NullTokens.NONE, null, folds);
  }

  /**
   * Turns a field of {@code row} into its name, and returns whether it has one. {@code side} is 0
   * for the first of a pair and 1 for the second.
   */
  boolean apply(RowReader row, int column, int side) {
    FieldView field = row.field(column);
    NullTokens.Meaning meaning = nulls.meaningOf(field);
    if (meaning == NullTokens.Meaning.UNDECLARED) {
      String token = Messages.quote(field.toString());
      throw row.errorAt(
          column,
          token + " may be a missing value or a name; say which with --null " + token
              + " or --no-nulls");
    }
    if (meaning == NullTokens.Meaning.MISSING) {
      return false;
    }
    if (!prefixes[side].isEmpty()) {
      field.prepend(prefixes[side]);
    }
    if (folds) {
      field.set(fold(field.toString()));
    }
    return true;
  }

  /**
   * Returns the composed lower case that all spellings of {@code name} share. Compatibility forms
   * stay apart: x² is not x2.
   */
  static String fold(String name) {
    if (CharMatcher.ascii().matchesAllOf(name)) {
      return name.toLowerCase(Locale.ROOT);
    }
    StringBuilder folded = new StringBuilder();
    Normalizer.normalize(name, Normalizer.Form.NFD).codePoints().forEach(c -> {
      if (c != DOTLESS_I && (Character.isLowerCase(c) || Character.isUpperCase(c))) {
        // By way of capitals, ß meets ss and ς meets σ; but ı, a letter of its own, would meet i.
        String capitals = Character.toString(Character.toLowerCase(c)).toUpperCase(Locale.ROOT);
        capitals.codePoints().map(Character::toLowerCase).forEach(folded::appendCodePoint);
      } else {
        folded.appendCodePoint(Character.toLowerCase(c));
      }
    });
    return Normalizer.normalize(folded, Normalizer.Form.NFC);
  }
}
