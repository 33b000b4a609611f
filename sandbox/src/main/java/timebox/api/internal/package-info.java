/**
 * What connects the API's classes to the rest of Timebox: the data of demos and options, sprite files, and the engine's
 * side of pickups and typed states. This is no part of the supported API, and any release may change it.
 */
@NullMarked
package timebox.api.internal;

import org.jspecify.annotations.NullMarked;
