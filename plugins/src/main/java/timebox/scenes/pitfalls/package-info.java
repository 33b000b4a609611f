/**
 * Scenes that each have one classic bug on purpose. Each file has a class {@code Broken} and a class {@code Fixed},
 * which the window shows side by side, so keep their lines short. Each file can be copied and run alone, which is why
 * they repeat their scenery.
 */
@NullMarked
package timebox.scenes.pitfalls;

import org.jspecify.annotations.NullMarked;
