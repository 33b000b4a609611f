/**
 * What the window has open, and all that can be done to it. It uses no Swing. Start at {@link timebox.session.Session}.
 *
 * <p>Two threads take part. The <em>UI thread</em> calls the public classes and gets their callbacks. The <em>scene
 * thread</em> owns the {@code Simulation}, which is the only thing that runs a scene's code. A method that takes a
 * {@code Simulation} runs on the scene thread. The UI thread never waits for it, so no scene can freeze the window.
 *
 * <p>For example, a load goes like this:
 *
 * <ol>
 *   <li>{@link timebox.session.Saves#quickLoad} reads the save.
 *   <li>{@code SceneQueue} passes the load to the scene thread.
 *   <li>There {@code RunStarter.load} starts a new run from the save, and adds its take to the tree.
 *   <li>The scene thread sends back an immutable {@link timebox.session.Snapshot}, as after every job and tick.
 *   <li>The {@link timebox.session.Playhead} gets it, and tells the panels.
 * </ol>
 *
 * <h2>Where each feature is</h2>
 *
 * <p>The public class is what the window calls. The others are its helpers.
 *
 * <pre>
 * Feature             Public                      On the UI thread           On the scene thread
 * the two threads     SceneQueue                                             SceneWorker, Simulation
 * what is shown       Playhead, Selection, Cues   CursorTimer, LaneCache     RecentFrames
 * opening a scene     Scenes, SceneSources        SceneOpener, HotReload     RunStarter, Replays, DemoHost
 * play and record     Transport, Recordings                                  Pace, TakeFrames
 * takes               Takes, TakeComparison       TakeKeeper                 SceneTakes, TakeChanges
 * saves               Saves, WalkCursor           SaveFeed                   RunStarter
 * fields              Fields, Why, FieldPlots     Traces, Trace
 * audit and marks     Audits, Marking, SaveLabs
 * lessons             Lessons                     LessonPlayback,            LessonPilot, LessonHost
 *                                                 LessonFiles, LessonPanels
 * writing files       Exporter, RecordingFiles
 * </pre>
 */
@NullMarked
package timebox.session;

import org.jspecify.annotations.NullMarked;
