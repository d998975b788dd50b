package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.shell.CommandFailure;
import java.util.List;
import java.util.Locale;

/** What stands between the fields of a row. A space stands for any run of spaces and tabs. */
record Separator(char symbol) {
  static final Separator COMMA = new Separator(',');
  static final Separator TAB = new Separator('\t');
  static final Separator SEMICOLON = new Separator(';');
  static final Separator SPACES = new Separator(' ');

  /** The separators that are detected before spaces are thought of. */
  static final List<Separator> MARKS = List.of(COMMA, TAB, SEMICOLON);

  static Separator parse(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "comma" -> COMMA;
      case "tab", "\\t", "\t" -> TAB;
      case "semicolon" -> SEMICOLON;
      case "space", "spaces", " " -> SPACES;
      default -> {
        if (!text.matches("[\\p{Punct}&&[^\"]]")) {
          throw CommandFailure.usage("--separator must be comma, tab, semicolon, space or one"
              + " punctuation mark other than a quote, not " + Messages.quote(text));
        }
        yield new Separator(text.charAt(0));
      }
    };
  }

  boolean isTab() {
    return symbol == '\t';
  }

  boolean isSpaces() {
    return symbol == ' ';
  }

  /** Returns what {@code --separator} takes for this one. */
  String word() {
    return switch (symbol) {
      case ',' -> "comma";
      case '\t' -> "tab";
      case ';' -> "semicolon";
      case ' ' -> "space";
      default -> "'" + symbol + "'";
    };
  }
}
