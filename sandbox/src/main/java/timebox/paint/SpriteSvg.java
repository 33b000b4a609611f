package timebox.paint;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import timebox.io.BadInputException;

/**
 * A sprite's SVG, parsed and checked. It names no file or address that drawing it would load.
 *
 * @param standalone the same picture as the text of a file that a browser shows at the same size
 */
record SpriteSvg(SVGDocument document, String standalone) {
    private static final int LONGEST_TEXT = 1 << 20;
    private static final long MAX_EMBEDDED_PIXELS = 16_000_000;
    private static final Pattern EMBEDDED = Pattern.compile("data:image/(?:png|jpe?g|gif);base64,(.*)");

    /** Parses the text, or refuses it with a reason that can follow "cannot be drawn:". */
    static SpriteSvg parse(String svg) {
        if (svg.length() > LONGEST_TEXT || svg.contains("<!ENTITY")) {
            throw new BadInputException("its SVG is over a million characters long, or declares entities");
        }
        // A document type can name a file to fetch, and drawing needs none.
        String plain = svg.strip().replaceFirst("<!DOCTYPE[^>]*>", "");
        if (plain.contains("<!DOCTYPE")) {
            throw new BadInputException("its SVG has two document types");
        }
        Element root = rootOf(plain);
        root.setAttribute("xmlns", "http://www.w3.org/2000/svg");
        root.setAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        checkImages(root);
        LoaderContext sealed = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .build();
        SVGDocument document = new SVGLoader()
                .load(new ByteArrayInputStream(textOf(root).getBytes(StandardCharsets.UTF_8)), null, sealed);
        if (document == null) {
            throw new BadInputException("its text is not well-formed SVG");
        }
        root.setAttribute("width", Float.toString(document.size().width));
        root.setAttribute("height", Float.toString(document.size().height));
        return new SpriteSvg(document, textOf(root));
    }

    /** Refuses an image that the library would leave out in silence, and takes the line breaks out of the others. */
    private static void checkImages(Element root) {
        NodeList elements = root.getElementsByTagName("*");
        long pixels = 0;
        for (int i = 0, count = elements.getLength(); i < count; i++) {
            Element element = (Element) elements.item(i);
            for (String link : List.of("href", "xlink:href")) {
                if (element.getTagName().matches("(.*:)?(image|feImage)") && element.hasAttribute(link)) {
                    String address = element.getAttribute(link).replaceAll("\\s", "");
                    element.setAttribute(link, address);
                    pixels += address.startsWith("#") ? 0 : pixelsOf(address, MAX_EMBEDDED_PIXELS - pixels);
                }
            }
        }
    }

    private static long pixelsOf(String address, long most) {
        Matcher embedded = EMBEDDED.matcher(address);
        if (!embedded.matches()) {
            throw new BadInputException("it has an image that is not embedded as a base64 PNG, JPEG or GIF");
        }
        try (ImageInputStream in = new MemoryCacheImageInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(embedded.group(1))))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("no known format");
            }
            ImageReader reader = readers.next();
            reader.setInput(in);
            long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
            if (pixels > most) {
                throw new BadInputException("its embedded images have more than 16 million pixels");
            }
            reader.read(0).flush();
            return pixels;
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("its embedded image is damaged", e);
        }
    }

    private static Element rootOf(String text) {
        try {
            DocumentBuilder parser = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler()); // The usual one prints each error.
            return parser.parse(new InputSource(new StringReader(text))).getDocumentElement();
        } catch (SAXException | IOException | ParserConfigurationException e) {
            throw new BadInputException("its text is not well-formed SVG", e);
        }
    }

    private static String textOf(Element root) {
        try {
            Transformer printer = TransformerFactory.newDefaultInstance().newTransformer();
            printer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            StringWriter text = new StringWriter();
            printer.transform(new DOMSource(root), new StreamResult(text));
            return text.toString();
        } catch (TransformerException e) {
            throw new BadInputException("its text is not well-formed SVG", e);
        }
    }
}
