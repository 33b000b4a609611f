/**
 * The things in a scene: entities, their prefabs and sprites, and their contacts. Start at
 * {@link timebox.engine.entity.Entities}.
 */
@NullMarked
package timebox.engine.entity;

import org.jspecify.annotations.NullMarked;
