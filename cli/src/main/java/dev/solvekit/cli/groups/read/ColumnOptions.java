package dev.solvekit.cli.groups.read;

import com.google.common.base.Splitter;
import dev.solvekit.cli.groups.read.Columns.Choice;
import dev.solvekit.cli.shell.CommandFailure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for the options that choose columns and their id spaces. */
final class ColumnOptions {
  /** A column with names: what chooses it, what goes before its names, and its id space. */
  record NameColumn(Choice choice, String prefix, String space) {}

  @Option(
      names = "--columns",
      paramLabel = "A,B,...",
      description = "The columns with names, by name or by number from 1. A row joins them all.")
  private @Nullable String columns;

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

  /** Returns the columns to read, given those with names. */
  Columns with(List<NameColumn> names) {
    List<Choice> choices =
        new ArrayList<>(names.stream().map(NameColumn::choice).toList());
    if (score != null) {
      choices.add(choice("--score", score, score));
    }
    return new Columns(choices, names.size());
  }

  /** Returns the columns with names. With {@code --id}, the first is the id's. */
  List<NameColumn> nameColumns(Spelling spelling) {
    List<Choice> listed = columns == null
        ? Collections.nCopies(id == null ? 2 : 1, Choice.NEXT_FREE)
        : Splitter.on(',').splitToStream(columns).map(this::listedChoice).toList();
    List<String> before = prefixes == null
        ? Collections.nCopies(listed.size(), "")
        : parsePrefixes(prefixes, listed.size(), spelling);
    List<NameColumn> names = new ArrayList<>();
    Choice idChoice = id == null ? null : choice("--id", id, id);
    if (idChoice != null) {
      names.add(new NameColumn(idChoice, "", spaceOf(idChoice)));
    }
    for (int i = 0; i < listed.size(); i++) {
      // With --id, a column is a space of its own, unless it has the prefix of an earlier one.
      Choice owner = listed.get(prefixes == null ? i : before.indexOf(before.get(i)));
      NameColumn column =
          new NameColumn(listed.get(i), before.get(i), id == null ? "" : spaceOf(owner));
      if (idChoice != null && idChoice.text().equals(listed.get(i).text())) {
        names.set(0, column);
      } else {
        names.add(column);
      }
    }
    return names;
  }

  private static String spaceOf(Choice choice) {
    return choice.text().isEmpty() ? "the other column" : "column " + choice.text();
  }

  private Choice listedChoice(String text) {
    return choice("--columns", text, String.valueOf(columns));
  }

  private static Choice choice(String option, String text, String given) {
    String trimmed = FieldView.BLANK.trimFrom(text);
    if (trimmed.matches("0*")) {
      throw CommandFailure.usage(option + " takes a column by its name or its number from 1, not "
          + Messages.quote(given));
    }
    return new Choice(option, trimmed);
  }

  private List<String> parsePrefixes(String option, int count, Spelling spelling) {
    List<String> all = Splitter.on(',')
        .splitToStream(option)
        .map(FieldView.BLANK::trimLeadingFrom)
        .map(prefix -> spelling.folds() ? Spelling.fold(prefix) : prefix)
        .toList();
    Set<String> different = Set.copyOf(all);
    // With id and id2, the ids 27 and 7 would both be id27.
    boolean overlap = different.stream()
        .anyMatch(one -> different.stream().filter(one::startsWith).count() > 1);
    boolean keepNothingApart = id == null && count > 1 && different.size() == 1;
    if (all.size() != count || overlap || keepNothingApart) {
      throw CommandFailure.usage("--prefixes must be " + count + ", one for each column, and none"
          + " may start with another, as in lead:,contact: and not " + Messages.quote(option));
    }
    return all;
  }
}
