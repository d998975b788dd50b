package dev.solvekit.cli.shell;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that is written beside its target, synced and then renamed, so that the target appears
 * whole or not at all, even if the power fails.
 */
final class DraftFile {
  private final Path target;
  private final Path draft;
  private final FileChannel channel;

  DraftFile(Path target) throws IOException {
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    this.target = target;
    this.draft = target.resolveSibling(
        ".solvekit-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    draft.toFile().deleteOnExit();
    // Until it has the target's mode, nobody else may read what the target may be hiding.
    this.channel = hasOwnerAndMode(target)
        ? FileChannel.open(
            draft,
            Set.of(CREATE_NEW, WRITE),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
        : FileChannel.open(draft, CREATE_NEW, WRITE);
  }

  private static boolean hasOwnerAndMode(Path file) {
    return Files.exists(file)
        && file.getFileSystem().supportedFileAttributeViews().contains("unix");
  }

  OutputStream stream() {
    return Channels.newOutputStream(channel);
  }

  /** Gives the draft the target's owner and mode, and waits until all of it is on the disk. */
  void sync() throws IOException {
    if (hasOwnerAndMode(target)) {
      for (String owner : List.of("unix:gid", "unix:uid")) {
        try {
          copyAttribute(owner);
        } catch (FileSystemException notPermitted) {
          // Only root may give a file away. For others it becomes their own, as a new file would.
        }
      }
      // This comes last, because a change of owner clears the set-id bits.
      copyAttribute("unix:mode");
    }
    channel.force(/* metaData= */ true);
  }

  private void copyAttribute(String name) throws IOException {
    Files.setAttribute(draft, name, Files.getAttribute(target, name));
  }

  void rename() throws IOException {
    Files.move(draft, target, ATOMIC_MOVE);
  }

  /** Removes the draft, unless it has been renamed. */
  void delete() throws IOException {
    Files.deleteIfExists(draft);
  }
}
