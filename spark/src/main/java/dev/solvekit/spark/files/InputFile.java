package dev.solvekit.spark.files;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;

/**
 * One file that the job reads.
 *
 * @param base the folder above the partition folders that the file was found in, or else its own
 */
public record InputFile(Path path, long length, Path base) implements Serializable {
  /** Returns the names of the folders between the base and the file, such as {@code day=7}. */
  public List<String> partitions() {
    List<String> names = new ArrayList<>();
    for (Path folder = path.getParent(); !folder.equals(base); folder = folder.getParent()) {
      names.add(0, folder.getName());
    }
    return names;
  }

  /** Returns the error for a fault of this file as a whole. */
  public IllegalArgumentException error(String problem) {
    return new IllegalArgumentException(this + ": " + problem);
  }

  @Override
  public String toString() {
    return HadoopPaths.shown(path);
  }
}
