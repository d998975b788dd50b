package dev.solvekit.spark;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.io.Serializable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a name of a CSV field, as the command {@code solvekit groups} does. */
record NameRule(Set<String> nulls, boolean suspectsAreNames) implements Serializable {
  private static final Set<String> SUSPECTS = Set.of("NULL", "\\N", "N/A", "#N/A");
  private static final int LONGEST_SUSPECT = 4;
  private static final CharMatcher BLANK =
      CharMatcher.anyOf("\t\r\n\uFEFF\u200B").or(CharMatcher.forPredicate(Character::isSpaceChar));

  /** Returns the trimmed name, or null if it is missing. */
  @Nullable
  String apply(@Nullable String field) {
    if (field == null) {
      return null;
    }
    String name = BLANK.trimFrom(field).replace("\r\n", "\n").replace('\r', '\n');
    if (nulls.contains(name)) {
      return null;
    }
    if (suspectsAreNames
        || name.length() > LONGEST_SUSPECT
        || !SUSPECTS.contains(Ascii.toUpperCase(name))) {
      return name;
    }
    checkArgument(
        nulls.stream().anyMatch(token -> Ascii.equalsIgnoreCase(token, name)),
        "'%s' may be a missing value or a name; say which with --null or --no-nulls",
        name);
    return null;
  }
}
