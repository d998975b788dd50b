package dev.solvekit.cli.groups.read;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

final class FieldViewTest {
  @Test
  void subSequence_countsFromTheFieldsStart() {
    FieldView field = new FieldView();
    field.setTrimmed("a, name ,b".toCharArray(), 2, 8);
    assertThat(field.subSequence(1, 3).toString()).isEqualTo("am");
  }
}
