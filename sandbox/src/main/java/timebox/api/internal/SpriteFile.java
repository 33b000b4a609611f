package timebox.api.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import timebox.author.AuthorCode;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.UserText;

/** The text of a sprite's SVG file, and the sprite's size in metres. */
public record SpriteFile(float width, float height, String svg) {
    /** The names of the sprites that come with Timebox. */
    public static final List<String> BUILT_IN = List.of("""
            apple bench big-gear big-tree bush cannon cavern chest chest-open cloud coin crystal dog door egg
            fence flag flour flowers fox fox-run gardener gardener-rest gardener-run-1 gardener-run-2 gate
            hedge hen hills key lantern lawn ledge orchard park pear pie plum range robot rock sight slot
            small-gear soil sun tree turf wasp
            """.strip().split("\\s+"));

    /** Released scenes may read the files by this path, so it must not change. */
    private static final String BUILT_IN_FOLDER = "/timebox/scenes/sprites/";

    private static final float UNITS_PER_METRE = 40;
    private static final int MAX_BYTES = 1 << 20;
    private static final String NUMBER = "([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)";
    private static final Pattern VIEW_BOX = Pattern.compile(String.join("[\\s,]+", NUMBER, NUMBER, NUMBER, NUMBER));

    private static final int MOST_KEPT = 64;

    /**
     * The sprites last read, by their bytes. Each load builds the scene again, and telling a file's encoding is slow.
     */
    private static final Map<ByteBuffer, SpriteFile> KEPT = new ConcurrentHashMap<>();

    /** The built-in sprites that each of the authors' classes has asked for. Looking for a file of its own is slow. */
    private static final ClassValue<Map<String, SpriteFile>> BUILT_IN_USED_BY = new ClassValue<>() {
        @Override
        protected Map<String, SpriteFile> computeValue(Class<?> caller) {
            return new ConcurrentHashMap<>();
        }
    };

    /** Reads {@code NAME.svg} from beside the scene's code that is calling, or else from the built-in sprites. */
    public static SpriteFile load(String name) {
        String file = Objects.requireNonNull(name, "the sprite's name is null") + ".svg";
        Map<String, SpriteFile> builtIn =
                BUILT_IN_USED_BY.get(AuthorCode.caller().orElse(SpriteFile.class));
        SpriteFile known = builtIn.get(name);
        if (known != null) {
            return known;
        }
        return besideTheScene(file)
                .map(address -> read(address, file))
                .or(() -> Optional.ofNullable(SpriteFile.class.getResource(BUILT_IN_FOLDER + file))
                        .filter(found -> BUILT_IN.contains(name))
                        .map(address -> builtIn.computeIfAbsent(name, unused -> read(address, file))))
                .orElseThrow(() -> missing(name));
    }

    private static SpriteFile read(URL address, String file) {
        try (InputStream in = address.openStream()) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException("it is larger than 1 MiB, which is the limit for a sprite.");
            }
            if (KEPT.size() > MOST_KEPT) {
                KEPT.clear();
            }
            return KEPT.computeIfAbsent(
                    ByteBuffer.wrap(bytes),
                    unused -> parse(UserText.decode("it", bytes).text()));
        } catch (BadInputException e) {
            throw e.in(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<URL> besideTheScene(String file) {
        return AuthorCode.callers().stream()
                .map(type -> type.getResource(file))
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static BadInputException missing(String name) {
        if (name.endsWith(".svg")) {
            return new BadInputException("Name the sprite " + Names.quote(name) + " without \".svg\".");
        }
        return new BadInputException("There is no file " + Names.quote(name + ".svg")
                + " beside the scene, and no built-in sprite " + Names.quote(name) + "." + Names.hint(name, BUILT_IN));
    }

    private static SpriteFile parse(String svg) {
        Matcher box = VIEW_BOX.matcher(viewBoxOf(svg).strip());
        if (box.matches()) {
            float width = Float.parseFloat(box.group(3)) / UNITS_PER_METRE;
            float height = Float.parseFloat(box.group(4)) / UNITS_PER_METRE;
            if (width > 0 && height > 0 && Float.isFinite(width + height)) {
                return new SpriteFile(width, height, svg);
            }
        }
        throw new BadInputException("its <svg> tag needs a viewBox, which gives the sprite its size."
                + " For example, viewBox=\"0 0 80 40\" is 2 m wide and 1 m high.");
    }

    /** Returns the viewBox attribute of the outermost tag, or "" if it has none. */
    private static String viewBoxOf(String svg) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false); // A document type can name a file to download.
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(svg.strip()));
            int part = xml.next();
            while (part != XMLStreamConstants.START_ELEMENT) {
                part = xml.next();
            }
            return Objects.requireNonNullElse(xml.getAttributeValue(null, "viewBox"), "");
        } catch (XMLStreamException e) {
            throw new BadInputException("it is not well-formed SVG. Export it again as plain SVG.", e);
        }
    }
}
