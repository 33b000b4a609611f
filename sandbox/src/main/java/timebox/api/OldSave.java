package timebox.api;

import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A save from an older version of a scene, for {@link ScenePlugin#migrate} to change. The file stays as it is.
 * Renaming something that the save does not mention does nothing.
 */
public interface OldSave {
    /** Returns the version of the scene that wrote it. */
    int version();

    /** Returns what a participant saved. */
    Optional<String> data(String saveId);

    /** Replaces or adds a participant's data. */
    void setData(String saveId, String data);

    /** Drops a participant's data. */
    void removeData(String saveId);

    /** Moves a participant's data to another save id. */
    void renameParticipant(String oldId, String newId);

    /** Renames a state, if the machine with this save id was saved in it. */
    void renameState(String saveId, String oldName, String newName);

    /** Rewrites a state's data, if the machine with this save id was saved in that state. */
    void changeStateData(String saveId, String state, UnaryOperator<String> change);

    /** Renames an entity. */
    void renameEntity(String oldId, String newId);

    /** Removes an entity from the save: one that {@code build} no longer makes, or that was spawned. */
    void removeEntity(String id);

    /** Renames a prefab. */
    void renamePrefab(String oldName, String newName);

    /** Drops an option that the scene no longer has. */
    void removeOption(String name);
}
