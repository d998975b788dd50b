package dev.solvekit.spark.files;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The spellings of a path on any of Hadoop's file systems. */
public final class HadoopPaths {
  private HadoopPaths() {}

  /** Returns the pattern that matches only {@code path}. Spark reads every path as a pattern. */
  public static String escaped(Path path) {
    return path.toString().replaceAll("[{}\\[\\]*?\\\\]", "\\\\$0");
  }

  /** Returns {@code path} as a message gives it: a local one without its scheme. */
  public static String shown(Path path) {
    return isLocal(path) ? path.toUri().getPath() : path.toString();
  }

  static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  /** Returns the path with its scheme, from the root. */
  static Path qualified(String name, Configuration hadoop) throws IOException {
    Path path = new Path(name);
    return path.getFileSystem(hadoop).makeQualified(path);
  }

  /**
   * Returns the host and path that {@code path} leads to once links are followed, with a slash at
   * the end. The scheme and port are left out, since one store may answer to several.
   */
  static String realLocation(Path path, Configuration hadoop) throws IOException {
    if (isLocal(path)) {
      // Hadoop's local file system resolves no links.
      return withSlash(new File(path.toUri().getPath()).getCanonicalPath());
    }
    FileSystem files = path.getFileSystem(hadoop);
    if (!path.isRoot() && !files.exists(path)) {
      return realLocation(path.getParent(), hadoop) + path.getName() + "/";
    }
    URI real = files.resolvePath(path).toUri();
    return Ascii.toLowerCase(Strings.nullToEmpty(real.getHost())) + withSlash(real.getPath());
  }

  private static String withSlash(String path) {
    return path.endsWith("/") ? path : path + "/";
  }
}
