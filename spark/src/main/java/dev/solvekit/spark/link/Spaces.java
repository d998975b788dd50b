package dev.solvekit.spark.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.concat;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.when;

import com.google.common.base.Strings;
import java.util.List;
import org.apache.spark.sql.Column;

/**
 * Keeps id spaces apart by a tag of digits before each name: {@code 0ann},
 * {@code 1ann@example.org}. Members have the least tag, so the least name of a group is a member if
 * any is, and stand-ins have the last. Where all names are members, there are no tags.
 */
final class Spaces {
  static final int MEMBERS = 0;

  private final List<String> ofColumn;
  private final List<String> different;
  private final int tagLength;

  Spaces(List<String> ofColumn, boolean hasStandIns) {
    this.ofColumn = ofColumn;
    different = ofColumn.stream().distinct().toList();
    tagLength =
        different.size() > 1 || hasStandIns ? String.valueOf(different.size()).length() : 0;
  }

  boolean hasOnlyMembers() {
    return tagLength == 0;
  }

  int of(int column) {
    return different.indexOf(ofColumn.get(column));
  }

  /** Returns the name in {@code space}, or null for null. */
  Column tagged(int space, Column name) {
    return hasOnlyMembers() ? name : concat(tag(space), name);
  }

  Column untagged(Column name) {
    return hasOnlyMembers() ? name : name.substr(tagLength + 1, Integer.MAX_VALUE);
  }

  Column standInFor(Column member) {
    return tagged(different.size(), member);
  }

  Column isIn(int space, Column name) {
    return hasOnlyMembers() ? lit(true) : name.substr(1, tagLength).equalTo(tag(space));
  }

  /** Returns what the caller calls the space of a name. */
  Column spaceOf(Column name) {
    Column space = when(isIn(MEMBERS, name), different.get(MEMBERS));
    for (int other = 1; other < different.size(); other++) {
      space = space.when(isIn(other, name), different.get(other));
    }
    return space;
  }

  private Column tag(int space) {
    return lit(Strings.padStart(String.valueOf(space), tagLength, '0').getBytes(UTF_8));
  }
}
