package dev.solvekit.spark.read;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.SparkContext;
import org.apache.spark.util.LongAccumulator;

/** Counts the CSV fields that are read as names, but may be a mishap of the export. */
final class DoubtfulNames implements Serializable {
  private static final long serialVersionUID = 1;

  /** What pandas, R and Python write for a missing value. */
  private static final List<String> PLACEHOLDERS =
      List.of("NA", "NaN", "nan", "NaT", "None", "<NA>");

  private final LinkedHashMap<String, LongAccumulator> placeholders = new LinkedHashMap<>();
  private final LongAccumulator decimals;

  DoubtfulNames(SparkContext context) {
    PLACEHOLDERS.forEach(word -> placeholders.put(word, context.longAccumulator()));
    decimals = context.longAccumulator();
  }

  void check(String name, NameRule rule) {
    LongAccumulator count = rule.suspectsAreNames() ? null : placeholders.get(name);
    if (count != null) {
      count.add(1);
    } else if (NameRule.isWholeDecimal(name)) {
      decimals.add(1);
    }
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Map.Entry<String, LongAccumulator> word : placeholders.entrySet()) {
      if (!word.getValue().isZero()) {
        warnings.add(
            "warning: '" + word.getKey() + "' is read as a name, in " + fields(word.getValue())
                + "; if it is a missing value, say --null '" + word.getKey() + "'");
      }
    }
    if (!decimals.isZero()) {
      warnings.add("warning: a name is written like 12.0, in " + fields(decimals)
          + "; --integers makes that one name with 12");
    }
    return warnings;
  }

  private static String fields(LongAccumulator count) {
    return count.sum() + (count.sum() == 1 ? " field" : " fields");
  }
}
