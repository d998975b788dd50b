package dev.solvekit.cli.picture;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Cell;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

public final class PictureTest {
  /** Parses {@code svg} as XML and returns what its text elements say. */
  public static List<String> textsOf(String svg) {
    try {
      NodeList texts = DocumentBuilderFactory.newInstance()
          .newDocumentBuilder()
          .parse(new InputSource(new StringReader(svg)))
          .getElementsByTagName("text");
      return IntStream.range(0, texts.getLength())
          .mapToObj(i -> texts.item(i).getTextContent())
          .toList();
    } catch (ParserConfigurationException | SAXException | IOException e) {
      throw new AssertionError("not XML: " + svg, e);
    }
  }

  @Test
  void usersText_staysText() {
    String name = "</text><script>&amp;%s]]>";
    assertThat(textsOf(Picture.ofText(name + "\u0001").toSvg(name)))
        .containsExactly(name + "\uFFFD");
  }

  @Test
  void aHugeGrid_isScaledDown() {
    BoardCanvas board =
        new BoardCanvas(30_000, 20_000, 600, cell -> Colour.tint(cell.row() + cell.column()));
    board.label(Cell.of(0, 0), "unreadable", Colour.INK);
    board.disc(Cell.of(5, 5), Colour.RED, "R");
    Picture picture = board.picture();

    assertThat(picture.height()).isEqualTo(600);
    assertThat(picture.shapes().length()).isLessThan(3_000_000);
    assertThat(textsOf(picture.toSvg("huge"))).containsExactly("R");
  }

  @Test
  void tooManyPanels_keepTheLastAndSayHowManyAreLeftOut() {
    List<String> texts =
        textsOf(Picture.panels(1000, i -> Picture.ofText("p" + i)).toSvg("many"));

    assertThat(texts.subList(118, texts.size()))
        .containsExactly("p118", "(880 not drawn)", "p999")
        .inOrder();
  }
}
