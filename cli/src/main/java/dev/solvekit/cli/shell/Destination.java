package dev.solvekit.cli.shell;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the path of an output leads once its links are followed: to a file, which may not exist
 * yet, or to a stream, such as a device, a pipe or a descriptor that the shell opened.
 */
record Destination(Path path) {
  static final Destination STANDARD_OUTPUT = new Destination(Path.of("/dev/fd/1"));

  private static final int MAX_LINKS = 40;

  /** Such a path looks like a link to a file, but stands for a stream with a position. */
  private static final Pattern DESCRIPTOR =
      Pattern.compile("/(?:dev|proc/(?<process>\\d+)(?:/task/\\d+)?)/fd/(?<number>\\d{1,9})");

  static Destination of(Path given) throws IOException {
    Path path = given.toAbsolutePath();
    for (int links = 0; links <= MAX_LINKS; links++) {
      Path folder = path.getParent();
      path = folder == null ? path : folder.toRealPath().resolve(path.getFileName());
      if (isDescriptor(path) || !Files.isSymbolicLink(path)) {
        return new Destination(path);
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    throw new FileSystemException(given.toString(), null, "its links go round in a circle");
  }

  private static boolean isDescriptor(Path path) {
    return DESCRIPTOR.matcher(path.toString()).matches();
  }

  /** Returns whether this is a file, which is replaced. A stream is written where it stands. */
  boolean isFile() {
    return !isDescriptor(path) && (Files.isRegularFile(path) || !Files.exists(path));
  }

  /** Returns whether to write both this and {@code other} would lose one of the two. */
  boolean collidesWith(Destination other) throws IOException {
    boolean bothExist = Files.exists(path) && Files.exists(other.path);
    return (isFile() || other.isFile())
        && (bothExist ? Files.isSameFile(path, other.path) : path.equals(other.path));
  }

  /**
   * Opens a destination that is no file. A descriptor of this process is written through, because
   * to open its file again would leave the shell's position behind, and the shell would overwrite
   * the results.
   */
  OutputStream openStream(Terminal terminal) throws IOException {
    Matcher descriptor = DESCRIPTOR.matcher(path.toString());
    if (descriptor.matches() && isThisProcess(descriptor.group("process"))) {
      int number = Integer.parseInt(descriptor.group("number"));
      if (number == 1) {
        return CloseShieldOutputStream.wrap(terminal.out());
      }
      // The JDK has no public way to a descriptor by its number. The jar's manifest opens this one.
      try {
        Constructor<FileDescriptor> byNumber =
            FileDescriptor.class.getDeclaredConstructor(int.class);
        if (byNumber.trySetAccessible() && Files.exists(path)) {
          return CloseShieldOutputStream.wrap(new FileOutputStream(byNumber.newInstance(number)));
        }
      } catch (ReflectiveOperationException changed) {
        throw new IOException("this JDK cannot write to descriptor " + number, changed);
      }
    }
    return Files.newOutputStream(path, APPEND);
  }

  private static boolean isThisProcess(@Nullable String process) {
    return process == null
        || process.equals(Long.toString(ProcessHandle.current().pid()));
  }
}
