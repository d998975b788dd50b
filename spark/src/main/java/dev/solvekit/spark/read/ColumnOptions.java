package dev.solvekit.spark.read;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for the options that choose columns and their id spaces. */
final class ColumnOptions {
  @Option(
      names = "--columns",
      split = ",",
      paramLabel = "A,B,...",
      hideParamSyntax = true,
      description = "The columns with names, by name or by number from 1. A row joins them all.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--id",
      paramLabel = "COLUMN",
      description = "Group this column's names alone; each other column only links them.")
  private @Nullable String id;

  @Option(
      names = "--score",
      paramLabel = "COLUMN",
      description = "The column that --min-score looks at.")
  private @Nullable String score;

  @Option(
      names = "--prefixes",
      paramLabel = "A,B,...",
      description = "Put A before the first column's names, B before the second's, and so on.")
  private @Nullable String prefixes;

  boolean hasScores() {
    return score != null;
  }

  /** Returns the columns to read: the id's if there is one, the listed ones, then the score's. */
  Columns columns() {
    List<String> listed = columns.isEmpty()
        ? Collections.nCopies(id == null ? 2 : 1, Columns.NEXT_FREE)
        : columns.stream().map(text -> choice("--columns", text)).toList();
    List<String> before = prefixesFor(listed.size());
    List<NameColumn> names = new ArrayList<>();
    if (id != null) {
      names.add(new NameColumn(choice("--id", id), "", spaceOf(choice("--id", id))));
    }
    for (int i = 0; i < listed.size(); i++) {
      // With --id, a column is a space of its own, unless it has the prefix of an earlier one.
      String owner = listed.get(prefixes == null ? i : before.indexOf(before.get(i)));
      NameColumn name =
          new NameColumn(listed.get(i), before.get(i), id == null ? "" : spaceOf(owner));
      if (id != null && names.get(0).choice().equals(name.choice())) {
        names.set(0, name);
      } else {
        names.add(name);
      }
    }
    return new Columns(names, score == null ? null : choice("--score", score));
  }

  private static String spaceOf(String choice) {
    return choice.equals(Columns.NEXT_FREE) ? "the other column" : "column " + choice;
  }

  private static String choice(String option, String text) {
    checkArgument(
        !NameRule.trim(text).isEmpty(),
        "%s takes a column by its name or its number from 1",
        option);
    return NameRule.trim(text);
  }

  private List<String> prefixesFor(int count) {
    if (prefixes == null) {
      return Collections.nCopies(count, "");
    }
    NameRule.checkDecoded("--prefixes", List.of(prefixes));
    List<String> all = Splitter.on(',')
        .splitToStream(prefixes)
        .map(NameRule.BLANK::trimLeadingFrom)
        .toList();
    Set<String> different = Set.copyOf(all);
    // With id and id2, the ids 27 and 7 would both be id27.
    boolean overlap = different.stream()
        .anyMatch(one -> different.stream().filter(one::startsWith).count() > 1);
    checkArgument(
        all.size() == count && !overlap && (id != null || count == 1 || different.size() > 1),
        "--prefixes must be %s, one for each column, and none may start with another: not '%s'",
        count,
        prefixes);
    return all;
  }
}
