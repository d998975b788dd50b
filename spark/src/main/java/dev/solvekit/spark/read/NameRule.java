package dev.solvekit.spark.read;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.toUnmodifiableSet;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells a name from a missing value, as the command {@code solvekit groups} does. The
 * <i>suspects</i> are the words that exports write for a missing value.
 *
 * @param prefixes those that a field may have already, as in an earlier output
 */
record NameRule(
    Set<String> nulls, boolean suspectsAreNames, boolean makesIntegers, List<String> prefixes)
    implements Serializable {
  static final CharMatcher BLANK =
      CharMatcher.anyOf("\t\r\n\uFEFF\u200B").or(CharMatcher.forPredicate(Character::isSpaceChar));

  private static final Set<String> SUSPECTS = Set.of("NULL", "\\N", "N/A", "#N/A");
  private static final int LONGEST_SUSPECT = 4;
  private static final Pattern WHOLE_DECIMAL = Pattern.compile("[-+]?\\d+\\.0+");

  /** Returns this rule with {@code tokens}, as they were typed, for missing values. */
  NameRule withNulls(List<String> tokens) {
    return new NameRule(typed("--null", tokens), suspectsAreNames, makesIntegers, prefixes);
  }

  /** Returns the rule for an earlier output, in which no name is a missing value. */
  NameRule forEarlierOutput(Columns columns) {
    return new NameRule(
        Set.of(),
        true,
        makesIntegers,
        columns.names().stream().map(NameColumn::prefix).toList());
  }

  /** Returns the names that the values of an option stand for. */
  Set<String> typed(String option, List<String> values) {
    checkDecoded(option, values);
    return values.stream().map(value -> spelling(trim(value))).collect(toUnmodifiableSet());
  }

  /** The JVM puts U+FFFD for each byte of an argument that the locale cannot decode. */
  static void checkDecoded(String option, List<String> values) {
    checkArgument(
        values.stream().noneMatch(value -> value.contains("\uFFFD")),
        "the locale cannot hold the text of %s; set a UTF-8 one, such as LC_ALL=C.UTF-8",
        option);
  }

  /** Returns the one way to write a trimmed field. */
  String spelling(String field) {
    if (!makesIntegers) {
      return field;
    }
    int start = prefixes.stream()
        .filter(field::startsWith)
        .mapToInt(String::length)
        .max()
        .orElse(0);
    return isWholeDecimal(field.substring(start))
        ? field.substring(0, field.lastIndexOf('.'))
        : field;
  }

  static boolean isWholeDecimal(String field) {
    return field.endsWith("0")
        && field.indexOf('.') > 0
        && WHOLE_DECIMAL.matcher(field).matches();
  }

  static String trim(String field) {
    return BLANK.trimFrom(field);
  }

  /** A declared suspect counts in any case, and any other token only as given. */
  boolean isMissing(String field) {
    return field.isEmpty()
        || nulls.contains(field)
        || (isSuspect(field)
            && nulls.stream().anyMatch(token -> Ascii.equalsIgnoreCase(token, field)));
  }

  boolean isSuspect(String field) {
    return !suspectsAreNames
        && field.length() <= LONGEST_SUSPECT
        && SUSPECTS.contains(Ascii.toUpperCase(field));
  }
}
