/**
 * The side panel that shows a save's JSON, follows it as it changes, compares it and lets the user edit it. A
 * {@link timebox.ui.json.JsonDocument} is prepared on any thread, and a {@link timebox.ui.json.JsonPanel} shows it.
 */
@NullMarked
package timebox.ui.json;

import org.jspecify.annotations.NullMarked;
