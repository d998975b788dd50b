package dev.solvekit.cli.groups.read;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells the name of a column, such as {@code left_id} or {@code Customer No}, from a value. */
final class ColumnNames {
  /** A cell that ends in one of these names a column, whatever stands before it. */
  private static final Set<String> ENDINGS = words("""
      id ids uid uuid guid key code no nr num number name names email mail phone address
      아이디 번호 코드 이름 성명 이메일""");

  /** A cell that has only these, endings and marks names a column. */
  private static final Set<String> ROLES = words("""
      source target src dst dest destination origin from to left right first second start end head
      tail parent child old new primary secondary master duplicate original canonical alias match
      matched linked other node vertex entity record item user username login person people friend
      follower followee member account customer client contact lead sender receiver recipient
      subject object column col field value airport city of e
      von nach quelle ziel origen destino origine cible 출발 도착 친구 사용자 고객 계정""");

  /** What tells two columns of one kind apart: {@code id1}, {@code user_b}. */
  private static final Set<String> MARKS = words("1 2 a b x y l r one two");

  private static final Pattern SHAPE = Pattern.compile("[\\p{L}12_ -]{1,40}\\.?");

  /** The words of snake_case, camelCase and the like, and each run of digits. */
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\p{Lo}+|\\d+");

  private ColumnNames() {}

  private static Set<String> words(String text) {
    return Set.of(text.split("\\s+"));
  }

  static boolean looksLikeOne(String cell) {
    if (!SHAPE.matcher(cell).matches()) {
      return false;
    }
    List<String> words =
        wordsOf(cell).stream().filter(word -> !MARKS.contains(word)).toList();
    return !words.isEmpty()
        && !words.equals(List.of("e"))
        && (ENDINGS.contains(words.get(words.size() - 1))
            || words.stream().allMatch(word -> ROLES.contains(word) || ENDINGS.contains(word)));
  }

  /**
   * Returns whether {@code cell} could be a value like {@code other}: both are one stem and then
   * some mark, as {@code user1} and {@code user73} are.
   */
  static boolean isSiblingOf(String cell, String other) {
    List<String> words = wordsOf(cell);
    int last = words.size() - 1;
    if (last < 1 || !MARKS.contains(words.get(last))) {
      return false;
    }
    List<String> otherWords = wordsOf(other);
    return otherWords.size() == words.size()
        && otherWords.subList(0, last).equals(words.subList(0, last));
  }

  private static List<String> wordsOf(String cell) {
    return WORD.matcher(cell)
        .results()
        .map(MatchResult::group)
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }
}
