package dev.solvekit.cli.groups;

import com.google.common.base.Ascii;
import java.util.List;

/** The words that exports write for a missing value. Taken for a name, one joins all its rows. */
final class NullTokens {
  enum Meaning {
    NAME,
    MISSING,
    UNDECLARED
  }

  static final NullTokens NONE = new NullTokens(List.of(), true);

  private static final List<String> SUSPECTS = List.of("NULL", "\\N", "N/A", "#N/A");
  private static final int LONGEST_SUSPECT = 4;

  private final String[] declared;
  private final List<String> declaredInCapitals;
  private final boolean suspectsAreNames;

  NullTokens(List<String> tokens, boolean suspectsAreNames) {
    List<String> trimmed = tokens.stream().map(FieldView.BLANK::trimFrom).toList();
    this.declared = trimmed.toArray(String[]::new);
    this.declaredInCapitals = trimmed.stream().map(Ascii::toUpperCase).toList();
    this.suspectsAreNames = suspectsAreNames;
  }

  /** A declared suspect counts in any case; any other token only as given, for Na is a surname. */
  Meaning meaningOf(FieldView field) {
    if (field.isEmpty()) {
      return Meaning.MISSING;
    }
    for (String token : declared) {
      if (token.contentEquals(field)) {
        return Meaning.MISSING;
      }
    }
    if (suspectsAreNames || field.length() > LONGEST_SUSPECT || !startsLikeASuspect(field)) {
      return Meaning.NAME;
    }
    String capitals = Ascii.toUpperCase(field.toString());
    if (!SUSPECTS.contains(capitals)) {
      return Meaning.NAME;
    }
    return declaredInCapitals.contains(capitals) ? Meaning.MISSING : Meaning.UNDECLARED;
  }

  private static boolean startsLikeASuspect(FieldView field) {
    return "Nn\\#".indexOf(field.charAt(0)) >= 0;
  }
}
