package dev.solvekit.cli.shell;

/** How a command ended. When several apply, the one declared last is reported. */
public enum ExitStatus {
  ANSWERED(0),
  WRONG_ANSWER(4),
  STOPPED(3),
  BAD_INPUT(2),
  FAILED(1);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }
}
