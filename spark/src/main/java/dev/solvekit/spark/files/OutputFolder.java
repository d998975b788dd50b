package dev.solvekit.spark.files;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.solvekit.spark.files.HadoopPaths.realLocation;
import static dev.solvekit.spark.files.HadoopPaths.shown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A folder that the job writes. It appears whole or not at all, and what stood in its place is
 * deleted only after that:
 *
 * <pre>
 * write    .solvekit-ID/new
 * rename   out              to .solvekit-ID/old
 * rename   .solvekit-ID/new to out
 * delete   .solvekit-ID
 * </pre>
 *
 * <p>If the output is a link, the link is replaced and its target stays.
 */
public final class OutputFolder implements AutoCloseable {
  private final Configuration hadoop;
  private final FileSystem files;
  private final String name;
  private final boolean overwrites;
  private final Path target;
  private final Path staging;
  private final Path fresh;
  private final Path old;
  private final String location;

  /** The paths that are known to lie outside. */
  private final Set<Path> outside = new HashSet<>();

  private OutputFolder(String name, Path target, boolean overwrites, Configuration hadoop)
      throws IOException {
    this.hadoop = hadoop;
    this.name = name;
    this.target = target;
    this.overwrites = overwrites;
    files = target.getFileSystem(hadoop);
    staging = new Path(target.getParent(), ".solvekit-" + UUID.randomUUID());
    fresh = new Path(staging, "new");
    old = new Path(staging, "old");
    location = realLocation(target, hadoop);
  }

  /** Returns the folder of this name, if it may be written. Nothing is touched yet. */
  public static OutputFolder of(String name, boolean overwrites, Configuration hadoop)
      throws IOException {
    Path target = HadoopPaths.qualified(name, hadoop);
    checkArgument(!target.isRoot(), "the output must be a folder below the root, not %s", name);
    OutputFolder output = new OutputFolder(name, target, overwrites, hadoop);
    boolean isLink = HadoopPaths.isLocal(target) && Files.isSymbolicLink(Paths.get(shown(target)));
    checkArgument(output.isTaken() || !isLink, "the output %s is a link to nothing", name);
    return output;
  }

  /**
   * Refuses if this folder holds a file of the inputs, even one that is passed over, or one of the
   * job's other folders, whether that exists yet or not.
   */
  public void checkHoldsNone(InputFiles inputs, @Nullable String... otherFolders)
      throws IOException {
    if (files.exists(target)) {
      for (Path input : new TreeSet<>(inputs.found())) {
        checkOutside(input);
      }
    }
    for (String folder : otherFolders) {
      if (folder != null) {
        checkOutside(HadoopPaths.qualified(folder, hadoop));
      }
    }
  }

  /** The folders above count too: a path may enter the output and leave it again by a link. */
  private void checkOutside(Path path) throws IOException {
    for (Path part = path; part != null && outside.add(part); part = part.getParent()) {
      if (realLocation(part, hadoop).startsWith(location)) {
        throw overlap(path);
      }
    }
  }

  private IllegalArgumentException overlap(Path path) {
    return new IllegalArgumentException(shown(path) + " lies in the output " + name);
  }

  private boolean isTaken() throws IOException {
    boolean exists = files.exists(target);
    checkArgument(overwrites || !exists, "%s exists; say --overwrite to replace it", name);
    return exists;
  }

  /** Lets {@code writer} make the new folder, at the path that it is given beside the output. */
  public void write(Consumer<String> writer) {
    writer.accept(fresh.toString());
  }

  /** Puts what was written in place. If that fails, the old output is put back. */
  public void commit(InputFiles inputs) throws IOException {
    if (!isTaken()) {
      rename(fresh, target);
      return;
    }
    rename(target, old);
    try {
      // Two names may be one folder in ways that no path shows, such as a second mount.
      for (InputFile input : inputs.read()) {
        if (!input.path().getFileSystem(hadoop).exists(input.path())) {
          throw overlap(input.path());
        }
      }
      rename(fresh, target);
    } catch (IOException | RuntimeException failure) {
      rename(old, target);
      throw failure;
    }
    if (!files.delete(old, /* recursive= */ true)) {
      throw new IOException(name + " is written, but the old output is left in " + shown(old));
    }
  }

  /** Hadoop would move a folder into one that exists. */
  private void rename(Path from, Path to) throws IOException {
    if (files.exists(to) || !files.rename(from, to)) {
      throw new IOException("cannot rename " + shown(from) + " to " + shown(to));
    }
  }

  /** Deletes what was written and not put in place, but never the old output. */
  @Override
  public void close() throws IOException {
    if (!files.exists(old)) {
      files.delete(staging, /* recursive= */ true);
    }
  }
}
