package timebox.audit.report;

import org.jspecify.annotations.Nullable;

/**
 * Something that an audit has not proven, as {@code audit --json} prints it. Scripts rely on these names.
 *
 * @param field the field that it is about, if there is one
 */
public record Unproven(String message, @Nullable String field) {}
