package dev.solvekit.cli.shell;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that is written beside its place and then renamed, so that it appears whole or not at all.
 *
 * @param draft null for a device or a pipe, which cannot be replaced and is written directly
 */
record PendingFile(Path target, @Nullable Path draft, OutputStream stream) {
  static PendingFile create(Path path) throws IOException {
    boolean exists = Files.exists(path);
    if (exists && (!Files.isRegularFile(path) || isOpenDescriptor(path))) {
      return new PendingFile(path, null, Files.newOutputStream(path, APPEND));
    }
    if (exists && !Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    Path target = exists ? path.toRealPath() : path;
    Path draft = target.resolveSibling(
        ".solvekit-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    draft.toFile().deleteOnExit();
    OutputStream stream = Files.newOutputStream(draft, CREATE_NEW);
    if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
    }
    return new PendingFile(target, draft, stream);
  }

  /** These lead to a regular file when the shell redirects to one, and that must stay in place. */
  private static boolean isOpenDescriptor(Path path) {
    return path.toString().matches("/dev/(stdout|stderr|fd/\\d+)");
  }

  void commit() throws IOException {
    stream.close();
    if (draft != null) {
      Files.move(draft, target, ATOMIC_MOVE);
    }
  }

  /** Removes the draft, if {@link #commit} has not moved it. */
  void discard() {
    try (stream) {
      if (draft != null) {
        Files.deleteIfExists(draft);
      }
    } catch (IOException ignored) {
      // The command is failing already, for a reason that matters more.
    }
  }
}
