package dev.solvekit.spark.files;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The files that the job's arguments stand for. As in Spark, a folder stands for its files and
 * those of its partition folders, such as {@code day=7}. Every other file below it is listed as
 * passed over, with the reason.
 */
public final class InputFiles {
  private static final String HIDDEN = "its name marks it as hidden or unfinished";
  private static final String NESTED = "give its folder as an input to read it";

  private final Configuration hadoop;
  private final Map<Path, InputFile> read = new TreeMap<>();
  private final Map<Path, String> passedOver = new TreeMap<>();

  /** All that the arguments matched and all files below, read or not. */
  private final Set<Path> found = new HashSet<>();

  /** The real locations of the folders that are being listed, to end a cycle of links. */
  private final Set<String> openFolders = new HashSet<>();

  private InputFiles(Configuration hadoop) {
    this.hadoop = hadoop;
  }

  /** Lists the arguments, each a file, a folder or a pattern such as {@code day*}. */
  public static InputFiles of(List<String> arguments, Configuration hadoop) throws IOException {
    InputFiles inputs = new InputFiles(hadoop);
    for (String argument : arguments) {
      for (FileStatus match : matches(argument, hadoop)) {
        inputs.found.add(match.getPath());
        if (match.isDirectory()) {
          inputs.addFolder(match.getPath(), match.getPath(), null);
        } else {
          inputs.addFile(match, match.getPath().getParent(), null);
        }
      }
    }
    inputs.passedOver.keySet().removeAll(inputs.read.keySet());
    return inputs;
  }

  /** Returns the files to read, each once, in order of their paths. */
  public List<InputFile> read() {
    return List.copyOf(read.values());
  }

  /** Returns a note for each file that is passed over. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    passedOver.forEach(
        (path, reason) -> notes.add("passed over " + HadoopPaths.shown(path) + ": " + reason));
    return notes;
  }

  Set<Path> found() {
    return found;
  }

  /** A name such as {@code pairs[1].csv} is a pattern only if there is no such file. */
  private static FileStatus[] matches(String argument, Configuration hadoop) throws IOException {
    Path path = HadoopPaths.qualified(argument, hadoop);
    FileSystem files = path.getFileSystem(hadoop);
    FileStatus[] matches =
        files.exists(path) ? new FileStatus[] {files.getFileStatus(path)} : files.globStatus(path);
    checkArgument(matches != null && matches.length > 0, "%s does not exist", argument);
    return matches;
  }

  /** {@code objection} is the reason to pass over all in the folder, if there is one. */
  private void addFolder(Path folder, Path base, @Nullable String objection) throws IOException {
    String location = HadoopPaths.realLocation(folder, hadoop);
    if (!openFolders.add(location)) {
      return;
    }
    for (FileStatus entry : folder.getFileSystem(hadoop).listStatus(folder)) {
      String name = entry.getPath().getName();
      if (entry.isDirectory()) {
        boolean isPartition = name.indexOf('=') > 0 && !isHidden(name);
        addFolder(entry.getPath(), base, isPartition ? objection : NESTED);
      } else {
        addFile(entry, base, objection);
      }
    }
    noteBrokenLinks(folder);
    openFolders.remove(location);
  }

  private void addFile(FileStatus file, Path base, @Nullable String objection) {
    Path path = file.getPath();
    found.add(path);
    boolean isHidden = isHidden(path.getName());
    if (file.getLen() == 0) {
      // Markers such as _SUCCESS are in every folder that Spark wrote.
      if (!isHidden) {
        passedOver.put(path, "it is empty");
      }
    } else if (isHidden || objection != null) {
      passedOver.put(path, isHidden || objection == null ? HIDDEN : objection);
    } else {
      read.putIfAbsent(path, new InputFile(path, file.getLen(), base));
    }
  }

  /** The names that Spark and Hadoop use for what is not data. */
  private static boolean isHidden(String name) {
    return name.startsWith(".")
        || (name.startsWith("_") && !name.contains("="))
        || name.endsWith("._COPYING_");
  }

  /** Hadoop leaves these out of a listing. */
  private void noteBrokenLinks(Path folder) {
    File[] broken = HadoopPaths.isLocal(folder)
        ? new File(folder.toUri().getPath()).listFiles(entry -> !entry.exists())
        : null;
    for (File link : broken == null ? new File[0] : broken) {
      passedOver.put(new Path(link.toURI()), "it is a link to nothing");
    }
  }
}
