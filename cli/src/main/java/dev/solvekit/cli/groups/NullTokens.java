package dev.solvekit.cli.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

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

  private final byte[][] declared;
  private final List<String> declaredInCapitals;
  private final boolean suspectsAreNames;

  NullTokens(List<String> tokens, boolean suspectsAreNames) {
    List<String> trimmed = tokens.stream().map(Field.BLANK::trimFrom).toList();
    this.declared = trimmed.stream().map(token -> token.getBytes(UTF_8)).toArray(byte[][]::new);
    this.declaredInCapitals = trimmed.stream().map(Ascii::toUpperCase).toList();
    this.suspectsAreNames = suspectsAreNames;
  }

  /** A declared suspect counts in any case; any other token only as given, for Na is a surname. */
  Meaning meaningOf(Field field) {
    if (field.isEmpty()) {
      return Meaning.MISSING;
    }
    for (byte[] token : declared) {
      if (field.is(token)) {
        return Meaning.MISSING;
      }
    }
    if (suspectsAreNames || field.length > LONGEST_SUSPECT || !startsLikeASuspect(field)) {
      return Meaning.NAME;
    }
    String capitals = Ascii.toUpperCase(field.text());
    if (!SUSPECTS.contains(capitals)) {
      return Meaning.NAME;
    }
    return declaredInCapitals.contains(capitals) ? Meaning.MISSING : Meaning.UNDECLARED;
  }

  private static boolean startsLikeASuspect(Field field) {
    return "Nn\\#".indexOf(field.bytes[field.offset]) >= 0;
  }
}
