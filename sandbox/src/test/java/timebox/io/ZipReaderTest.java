package timebox.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream.UnicodeExtraFieldPolicy;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZipReaderTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "Java, UTF-8, true, false, Zoë",
        "macOS, UTF-8, false, false, Zoë",
        "Windows, IBM437, false, false, Zoë",
        "WinZip in China, GBK, false, true, 园丁"
    })
    void nameIsReadAsItsMakerMeantIt(
            String maker, String encoding, boolean flagged, boolean extraField, String name, @TempDir Path folder)
            throws IOException {
        Path file = folder.resolve("a.zip");
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
            zip.setEncoding(encoding);
            zip.setUseLanguageEncodingFlag(flagged);
            zip.setCreateUnicodeExtraFields(
                    extraField ? UnicodeExtraFieldPolicy.ALWAYS : UnicodeExtraFieldPolicy.NEVER);
            zip.putArchiveEntry(new ZipArchiveEntry(name));
            zip.closeArchiveEntry();
        }
        try (ZipReader zip = new ZipReader(file)) {
            assertThat(zip.entries()).extracting(ZipReader.Entry::name).containsExactly(name);
        }
    }
}
