package timebox.catalog;

import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A scene's code with each class file changed by a rewriter. Each is rewritten once, however often it is loaded. */
final class RewrittenCode implements SceneCode {
    private final SceneCode original;
    private final UnaryOperator<byte[]> rewriter;
    private final Map<String, Optional<byte[]>> rewritten = new ConcurrentHashMap<>();

    RewrittenCode(SceneCode original, UnaryOperator<byte[]> rewriter) {
        this.original = original;
        this.rewriter = rewriter;
    }

    @Override
    public byte @Nullable [] classFile(String binaryName) {
        return rewritten
                .computeIfAbsent(
                        binaryName,
                        name -> Optional.ofNullable(original.classFile(name)).map(rewriter))
                .orElse(null);
    }

    @Override
    public @Nullable SourceText source(String binaryName) {
        return original.source(binaryName);
    }

    @Override
    public @Nullable URL resource(String path) {
        return original.resource(path);
    }

    @Override
    public List<String> notices() {
        return original.notices();
    }

    @Override
    public ClassLoader parent() {
        return original.parent();
    }
}
