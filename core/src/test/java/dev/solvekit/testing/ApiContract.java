package dev.solvekit.testing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Keeps a module's {@code api.txt} true, its exported types in a form that can grow, and its
 * released API whole. Each module's {@code ApiTest} extends this; {@code -Dsolvekit.api.update}
 * rewrites the file.
 */
public abstract class ApiContract {
  private static final Path CLASSES = Path.of("target", "classes");
  private static final Path LISTING = Path.of("api.txt");

  @Test
  final void apiTxt_listsWhatIsExported() throws Exception {
    String actual = ApiListing.of(exportedTypes());
    if (Boolean.getBoolean("solvekit.api.update")) {
      Files.writeString(LISTING, actual);
    }
    assertWithMessage("api.txt; if the change is meant, run the tests with -Dsolvekit.api.update")
        .that(Files.readString(LISTING))
        .isEqualTo(actual);
  }

  @Test
  final void theReleasedApi_isNotBroken() throws Exception {
    String release = System.getProperty("solvekit.release");
    String released = listingAt(release);

    assertWithMessage("what breaks a program written against the release %s", release)
        .that(ApiBreaks.between(released, exportedTypes()))
        .isEmpty();
  }

  @Test
  final void exportedClasses_areClosedAndMadeByFactories() throws Exception {
    assertThat(exportedTypes().stream()
            .filter(type -> !type.isInterface() && !type.isEnum() && !type.isRecord())
            .filter(type -> !(Modifier.isFinal(type.getModifiers()) || type.isSealed())
                || type.getConstructors().length > 0)
            .toList())
        .isEmpty();
  }

  @Test
  final void exportedNames_doNotRepeatTheJdks() throws Exception {
    assertThat(exportedTypes().stream()
            .filter(type -> type.getEnclosingClass() == null)
            .flatMap(type -> Stream.of("java.lang.", "java.util.", "java.nio.file.")
                .map(prefix -> prefix + type.getSimpleName()))
            .filter(ApiContract::isPublicJdkType)
            .toList())
        .isEmpty();
  }

  /** Skips the test in a copy of the sources that lacks git or the history. */
  private static String listingAt(String commit) throws InterruptedException {
    try {
      Process git = new ProcessBuilder("git", "show", commit + ":./" + LISTING).start();
      String listing = new String(git.getInputStream().readAllBytes(), UTF_8);
      assumeTrue(git.waitFor() == 0, "git has no " + LISTING + " at the release " + commit);
      return listing;
    } catch (IOException noGit) {
      return abort(noGit.getMessage());
    }
  }

  private static boolean isPublicJdkType(String name) {
    Class<?> type = Class.forName(Object.class.getModule(), name);
    return type != null && Modifier.isPublic(type.getModifiers());
  }

  private List<Class<?>> exportedTypes() throws IOException, ClassNotFoundException {
    List<Class<?>> types = new ArrayList<>();
    for (String exported : exportedPackages()) {
      try (Stream<Path> files = Files.list(CLASSES.resolve(exported.replace('.', '/')))) {
        for (String file : files.map(path -> path.getFileName().toString()).toList()) {
          if (file.endsWith(".class")) {
            String name = exported + "." + file.replace(".class", "");
            types.add(Class.forName(name, false, ApiContract.class.getClassLoader()));
          }
        }
      }
    }
    return types.stream()
        .filter(ApiContract::isVisible)
        .sorted(Comparator.<Class<?>, String>comparing(Class::getPackageName)
            .thenComparing(Class::getName))
        .toList();
  }

  /** Returns what the module descriptor exports. A module without one overrides this. */
  protected List<String> exportedPackages() throws IOException {
    try (InputStream descriptor = Files.newInputStream(CLASSES.resolve("module-info.class"))) {
      return ModuleDescriptor.read(descriptor).exports().stream()
          .filter(export -> !export.isQualified())
          .map(ModuleDescriptor.Exports::source)
          .toList();
    }
  }

  private static boolean isVisible(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }
}
