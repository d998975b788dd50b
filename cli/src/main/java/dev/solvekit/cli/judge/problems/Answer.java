package dev.solvekit.cli.judge.problems;

import com.google.common.base.Splitter;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.cli.text.Token;
import dev.solvekit.cli.text.TokenReader;
import java.util.List;
import java.util.Optional;

/** A solved input. Explanations and pictures use the problem's own numbering. */
public interface Answer {
  /** Returns the judge's output: the lines of each case. */
  List<List<String>> cases();

  void explain(Output out);

  Picture picture();

  /** Returns why someone's output is wrong, if it is. White space does not matter. */
  default Optional<String> faultIn(TokenReader theirs) {
    List<List<String>> cases = cases();
    for (int index = 0; index < cases.size(); index++) {
      for (String line : cases.get(index)) {
        for (String word : Splitter.on(' ').split(line)) {
          Optional<String> found = mismatch(word, theirs);
          if (found.isPresent()) {
            return Optional.of(
                "case " + (index + 1) + ": expected '" + word + "', found " + found.get());
          }
        }
      }
    }
    return surplusIn(theirs);
  }

  static Optional<String> surplusIn(TokenReader theirs) {
    return theirs.hasNext()
        ? Optional.of("expected the end of the output, found " + describe(theirs.next("more")))
        : Optional.empty();
  }

  static String describe(Token token) {
    return token.quoted() + " at line " + token.line() + ", column " + token.column();
  }

  private static Optional<String> mismatch(String word, TokenReader theirs) {
    return theirs.hasNext()
        ? Optional.of(theirs.next(word))
            .filter(token -> !token.text().equals(word))
            .map(Answer::describe)
        : Optional.of("the end of the output");
  }

  /** Returns the {@link #cases} of an output that is one line. */
  static List<List<String>> oneLine(Object value) {
    return List.of(List.of(value.toString()));
  }
}
