package dev.solvekit.spark;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The job loses no file, and passes over none in silence. */
final class JobFilesTest {
  private static final String CSV = " --from csv --no-header ";
  private static final String DONE = "done; distributed rounds: 0\n";

  private JobFolder folder;

  @BeforeEach
  void writeTwoDays(@TempDir Path root) throws IOException {
    folder = new JobFolder(root);
    folder.write("days/day1/pairs.csv", "a,b\n");
    folder.write("days/day2/pairs.csv", "b,c\n");
  }

  private void assertOverlap(String arguments) throws IOException {
    folder.assertRefused(arguments + CSV + "--overwrite", " lies in the output ");
  }

  @Test
  void outputThatHoldsAnInput_isRefused_howeverEitherIsNamed() throws IOException {
    folder.write("parts/dt=1/pairs.csv", "a,b\n");
    folder.write("parts/dt=2/pairs.csv", "b,c\n");
    folder.write("links/own.csv", "a,b\n");
    folder.link("latest", "days/day1");
    folder.link("links/far.csv", "days/day2/pairs.csv");
    folder.link("days/away", "parts/dt=1");
    assertOverlap("@/days/day1 -o @/days");
    assertOverlap("@/days/day1/pairs.csv -o @/days/day1/pairs.csv");
    assertOverlap("@/d*/day1 -o @/days");
    assertOverlap("@/{days,none}/day?/*.csv -o file://@/parts/../days/day2/");
    assertOverlap("@/parts --columns 1,2 -o @/parts/dt=2");
    assertOverlap("@/latest -o @/days");
    assertOverlap("@/days/day1 -o @/latest");
    assertOverlap("@/links -o @/days");
    assertOverlap("@/days/away -o @/days");
    assertOverlap("@/days @/days/day1 -o @/days/day2");
  }

  @Test
  void outputThatHoldsTheScratchFolder_isRefused() throws IOException {
    folder.link("work", "days/day2");
    assertOverlap("@/days/day1 -o @/out --scratch @/out");
    assertOverlap("@/days/day1 -o @/out --scratch @/out/tmp");
    assertOverlap("@/days/day1 -o @/days/day2 --scratch @/work/new/tmp");
  }

  /** The input lies outside, and only the way to it leads through the output. */
  @Test
  void inputThatVanishesWithTheOldOutput_bringsItBack() throws IOException {
    folder.write("out/old.csv", "x,y\n");
    folder.link("out/step", "days/day1");
    folder.link("in", "out/step");
    assertOverlap("@/in -o @/out");
  }

  @Test
  void oldOutput_staysUntilTheNewOneIsWhole() throws IOException {
    folder.write("out/old.csv", "x,y\n");
    folder.link("out/link", "days");
    folder.write("bad.csv", "a,b\nc,d,e\n");
    folder.assertRefused("@/days/day1 -o @/out" + CSV, "@/out exists; say --overwrite");
    folder.assertRefused("@/bad.csv -o @/out --overwrite" + CSV, "@/bad.csv:2: expected 2 fields");

    assertThat(folder.run("@/days/* -o @/out --overwrite --scratch @/days/t[m]p" + CSV))
        .isEqualTo("0 " + DONE + "files 2, rows 2, names 3, groups 1\n");
    assertThat(folder.rowsIn("out")).isEqualTo("a,a,3 b,a,3 c,a,3");
    assertThat(folder.root().toFile().list())
        .asList()
        .containsExactly("days", "out", "bad.csv", "tmp");
    assertThat(folder.root().resolve("days/t[m]p").toFile().list()).isEmpty();
    assertThat(Files.readString(folder.root().resolve("days/day1/pairs.csv"))).isEqualTo("a,b\n");
  }

  @Test
  void outputThatIsALink_isReplaced_andItsTargetStays() throws IOException {
    folder.link("out", "days/day2");
    folder.link("broken", "none");
    folder.assertRefused("@/days/day1 -o @/broken --overwrite" + CSV, "is a link to nothing");
    assertThat(folder.run("@/days/day1 -o @/out --overwrite" + CSV)).startsWith("0 ");
    assertThat(folder.rowsIn("out")).isEqualTo("a,a,2 b,a,2");
    assertThat(Files.readString(folder.root().resolve("days/day2/pairs.csv"))).isEqualTo("b,c\n");
  }

  @Test
  void everyFileThatIsPassedOver_isNamed() throws IOException {
    folder.write("days/pairs[1].csv", "x,y\n");
    folder.write("days/pairs1.csv", "");
    folder.write("days/_late.csv", "y,z\n");
    folder.write("days/_SUCCESS", "");
    folder.link("days/gone.csv", "none");
    folder.link("days/day2/again", "days");
    assertThat(folder.run("@/days @/days/pairs[1].csv @/days/day1 -o @/days/out" + CSV))
        .isEqualTo("""
            0 passed over @/days/_late.csv: its name marks it as hidden or unfinished
            passed over @/days/day2/pairs.csv: give its folder as an input to read it
            passed over @/days/gone.csv: it is a link to nothing
            passed over @/days/pairs1.csv: it is empty
            done; distributed rounds: 0
            files 2, rows 2, names 4, groups 2
            """);
    folder.assertRefused("@/days/_late.csv -o @/out" + CSV, "found no rows to read");
    folder.assertRefused("@/days/day1 @/n*ne -o @/out" + CSV, "@/n*ne does not exist");
  }
}
