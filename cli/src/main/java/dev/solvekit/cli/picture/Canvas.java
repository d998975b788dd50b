package dev.solvekit.cli.picture;

import com.google.common.xml.XmlEscapers;
import java.math.BigDecimal;

/** Shapes in pixels from the top left, each drawn over the ones before. */
public final class Canvas {
  /** A generous width of one character, as a share of the font's size. */
  static final double CHARACTER_WIDTH = 0.62;

  private final double width;
  private final double height;
  private final StringBuilder shapes = new StringBuilder();

  public Canvas(double width, double height) {
    this.width = width;
    this.height = height;
  }

  /** Fills a rectangle, with no seam towards its neighbours. */
  public void fill(double x, double y, double across, double down, Colour colour) {
    add(
        "rect",
        "x",
        x,
        "y",
        y,
        "width",
        across,
        "height",
        down,
        "fill",
        colour,
        "shape-rendering",
        "crispEdges");
  }

  /** Draws an outlined rectangle with round corners. */
  public void box(double x, double y, double across, double down, Colour colour) {
    add(
        "rect",
        "x",
        x,
        "y",
        y,
        "width",
        across,
        "height",
        down,
        "rx",
        Math.min(across, down) / 8,
        "fill",
        colour,
        "stroke",
        Colour.INK);
  }

  /** Draws an outlined circle. */
  public void circle(double x, double y, double radius, Colour colour) {
    add("circle", "cx", x, "cy", y, "r", radius, "fill", colour, "stroke", Colour.INK);
  }

  /** Draws a line through the points {@code x0, y0, x1, y1} and so on. */
  public void line(Colour colour, double thickness, double... points) {
    StringBuilder list = new StringBuilder();
    for (double coordinate : points) {
      list.append(list.isEmpty() ? "" : " ").append(number(coordinate));
    }
    add(
        "polyline",
        "points",
        list,
        "fill",
        "none",
        "stroke",
        colour,
        "stroke-width",
        thickness,
        "stroke-linecap",
        "round",
        "stroke-linejoin",
        "round");
  }

  /** Draws the head of an arrow that comes from one point and ends at another. */
  public void arrowHead(
      double fromX, double fromY, double x, double y, double size, Colour colour) {
    double back = Math.atan2(fromY - y, fromX - x);
    line(
        colour,
        size / 3,
        x + size * Math.cos(back - 0.5),
        y + size * Math.sin(back - 0.5),
        x,
        y,
        x + size * Math.cos(back + 0.5),
        y + size * Math.sin(back + 0.5));
  }

  /** Writes {@code text} centred on a point. Whatever it holds stays text. */
  public void text(double x, double y, double size, Colour colour, String text) {
    shapes
        .append(tag("text", "x", x, "y", y + 0.35 * size, "font-size", size, "fill", colour))
        .append('>')
        .append(escape(text))
        .append("</text>\n");
  }

  /** Draws {@code picture} with its top left at a point. */
  public void place(double x, double y, Picture picture) {
    shapes
        .append("<g transform=\"translate(" + number(x) + " " + number(y) + ")\">\n")
        .append(picture.shapes())
        .append("</g>\n");
  }

  public Picture picture() {
    return new Picture(width, height, shapes.toString());
  }

  static String escape(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text);
  }

  static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }

  private void add(String element, Object... namesAndValues) {
    shapes.append(tag(element, namesAndValues)).append("/>\n");
  }

  private static StringBuilder tag(String element, Object... namesAndValues) {
    StringBuilder tag = new StringBuilder("<").append(element);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      tag.append(' ').append(namesAndValues[i]).append("=\"");
      tag.append(value instanceof Double real ? number(real) : value).append('"');
    }
    return tag;
  }
}
