package timebox.catalog;

import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code .java} scene and its helpers compiled to. Its resources are the files beside it.
 *
 * @param classes class files by binary name
 * @param sources the text of the file of each class, by binary name
 * @param sceneClasses the scenes that the file itself declares, the likeliest to be meant first
 * @param packagePath the scene's package as a resource path, such as {@code "course/week1/"}
 */
record CompiledCode(
        Map<String, byte[]> classes,
        Map<String, SourceText> sources,
        List<String> sceneClasses,
        Path root,
        Path folder,
        String packagePath,
        List<String> notices)
        implements SceneCode {
    @Override
    public byte @Nullable [] classFile(String binaryName) {
        return classes.get(binaryName);
    }

    @Override
    public @Nullable SourceText source(String binaryName) {
        return sources.get(binaryName);
    }

    @Override
    public @Nullable URL resource(String path) {
        try {
            Path file = path.startsWith(packagePath)
                    ? folder.resolve(path.substring(packagePath.length()))
                    : root.resolve(path);
            return Files.isRegularFile(file) ? file.toUri().toURL() : null;
        } catch (InvalidPathException | MalformedURLException noSuchFile) {
            return null;
        }
    }
}
