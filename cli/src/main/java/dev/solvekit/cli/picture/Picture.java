package dev.solvekit.cli.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A finished drawing, which can be captioned, laid out among others and written as SVG. */
public record Picture(double width, double height, String shapes) {
  /** The most panels in one picture. */
  public static final int MAX_PANELS = 120;

  private static final double PAGE_WIDTH = 1100;
  private static final double GAP = 16;
  private static final double CAPTION_SIZE = 14;
  private static final double CAPTION_HEIGHT = 22;

  /** Returns a picture of one line of text. */
  public static Picture ofText(String text) {
    double width = text.length() * CAPTION_SIZE * Canvas.CHARACTER_WIDTH;
    Canvas canvas = new Canvas(width, CAPTION_HEIGHT);
    canvas.text(width / 2, CAPTION_HEIGHT / 2, CAPTION_SIZE, Colour.INK, text);
    return canvas.picture();
  }

  /** Lays out panels in rows. Of too many, it draws the first ones, a note and the last. */
  public static Picture panels(int count, IntFunction<Picture> panel) {
    List<Picture> shown = new ArrayList<>();
    int leading = count <= MAX_PANELS ? count : MAX_PANELS - 1;
    for (int i = 0; i < leading; i++) {
      shown.add(panel.apply(i));
    }
    if (leading < count) {
      shown.add(ofText("(" + (count - MAX_PANELS) + " not drawn)"));
      shown.add(panel.apply(count - 1));
    }
    return flow(shown);
  }

  private static Picture flow(List<Picture> panels) {
    Canvas sheet = new Canvas(0, 0);
    double x = 0;
    double y = 0;
    double right = 0;
    double bottom = 0;
    for (Picture panel : panels) {
      if (x > 0 && x + panel.width > PAGE_WIDTH) {
        x = 0;
        y = bottom + GAP;
      }
      sheet.place(x, y, panel);
      right = Math.max(right, x + panel.width);
      bottom = Math.max(bottom, y + panel.height);
      x += panel.width + GAP;
    }
    return new Picture(right, bottom, sheet.picture().shapes);
  }

  /** Returns this picture with a line of text centred below it. */
  public Picture captioned(String caption) {
    return above(ofText(caption));
  }

  /** Returns this picture with {@code lower} centred below it. */
  public Picture above(Picture lower) {
    double both = Math.max(width, lower.width);
    Canvas canvas = new Canvas(both, height + GAP / 4 + lower.height);
    canvas.place((both - width) / 2, 0, this);
    canvas.place((both - lower.width) / 2, height + GAP / 4, lower);
    return canvas.picture();
  }

  /**
   * Returns an SVG document. It brings its own paper, so it reads alike on light and dark pages.
   */
  public String toSvg(String title) {
    Canvas page = new Canvas(width + 2 * GAP, height + 2 * GAP);
    page.place(GAP, GAP, this);
    Picture whole = page.picture();
    return """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
        role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">
        <title>%3$s</title>
        <rect width="100%%" height="100%%" rx="8" fill="%4$s"/>
        %5$s</svg>
        """.formatted(
            Canvas.number(Math.ceil(whole.width)),
            Canvas.number(Math.ceil(whole.height)),
            Canvas.escape(title),
            Colour.PAPER,
            whole.shapes);
  }
}
