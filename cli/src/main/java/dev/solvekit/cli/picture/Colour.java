package dev.solvekit.cli.picture;

import java.util.List;
import java.util.Locale;

/** A colour as {@code 0xRRGGBB}. A picture never tells things apart by colour alone. */
public record Colour(int rgb) {
  public static final Colour PAPER = new Colour(0xFFFFFF);
  public static final Colour INK = new Colour(0x1B1F24);
  public static final Colour RULE = new Colour(0xC4CAD1);
  public static final Colour WALL = new Colour(0x4B535D);
  public static final Colour RED = new Colour(0xC62F2F);
  public static final Colour BLUE = new Colour(0x1F63C4);
  public static final Colour GREEN = new Colour(0x1E7F45);
  public static final Colour YELLOW = new Colour(0xFFD83D);
  public static final Colour ORANGE = new Colour(0xFF9433);

  private static final List<Colour> TINTS = List.of(
      new Colour(0xA9D3F2),
      new Colour(0xF9D58B),
      new Colour(0xA5DEC3),
      new Colour(0xE8BFD9),
      new Colour(0xF5F0A6),
      new Colour(0xCFC6F0),
      new Colour(0xD5D9DE));

  /** Returns one of a cycle of light colours, for things that carry a label. */
  public static Colour tint(int index) {
    return TINTS.get(Math.floorMod(index, TINTS.size()));
  }

  /** Returns the colour that lies {@code share}, from 0 to 1, of the way to {@code other}. */
  public Colour towards(Colour other, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      mixed |=
          (int) Math.round(channel(shift) * (1 - share) + other.channel(shift) * share) << shift;
    }
    return new Colour(mixed);
  }

  /** Returns the colour of text that can be read on this one. */
  public Colour contrast() {
    double brightness = 0.299 * channel(16) + 0.587 * channel(8) + 0.114 * channel(0);
    return brightness < 140 ? PAPER : INK;
  }

  private int channel(int shift) {
    return (rgb >> shift) & 0xFF;
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "#%06x", rgb);
  }
}
