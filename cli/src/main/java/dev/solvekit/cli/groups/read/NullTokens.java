package dev.solvekit.cli.groups.read;

import com.google.common.base.Ascii;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words that exports write for a missing value. Taken for a name, one joins all its rows. */
final class NullTokens {
  /** Refused in any case until an option says what they are. */
  private static final List<String> REFUSED = List.of("NULL", "\\N", "N/A", "#N/A");

  /** What R, pandas and Python write. They are names too, so they draw only a warning. */
  private static final List<String> DOUBTED = List.of("NA", "NaN", "nan", "NaT", "None", "<NA>");

  private static final String FIRST_CHARACTERS = "Nn\\#<";
  private static final int LONGEST = 4;

  private final String[] declared;
  private final List<String> declaredInCapitals;
  private final boolean suspectsAreNames;

  NullTokens(List<String> tokens, boolean suspectsAreNames, Spelling spelling) {
    this.declared = tokens.stream().map(spelling::of).toArray(String[]::new);
    this.declaredInCapitals =
        tokens.stream().map(FieldView.BLANK::trimFrom).map(Ascii::toUpperCase).toList();
    this.suspectsAreNames = suspectsAreNames;
  }

  /** Returns whether {@code --null} names this spelling. */
  boolean isDeclared(FieldView value) {
    for (String token : declared) {
      if (value.is(token)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the text of a filled field, if it is one of the words above and may be missing. */
  @Nullable
  String suspectIn(FieldView field) {
    if (field.length() > LONGEST
        || suspectsAreNames
        || FIRST_CHARACTERS.indexOf(field.charAt(0)) < 0) {
      return null;
    }
    String text = field.toString();
    return DOUBTED.contains(text) || isRefused(text) ? text : null;
  }

  static boolean isRefused(String suspect) {
    return REFUSED.contains(Ascii.toUpperCase(suspect));
  }

  /** A refused word counts in any case; any other only as given, for Na is a surname. */
  boolean isDeclaredInAnyCase(String refused) {
    return declaredInCapitals.contains(Ascii.toUpperCase(refused));
  }

  /** Returns the question about a suspect; {@code where} follows it in the sentence. */
  static String question(String suspect, String where) {
    String token = Messages.quote(suspect);
    return token + where + " may be a missing value or a name; say which with --null " + token
        + " or --no-nulls";
  }
}
