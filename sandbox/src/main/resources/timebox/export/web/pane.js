// One replay on the page: its label, its canvas, the cue and the ghost's label below that, and its inspector.

const VERDICTS = { right: "✓ Right", wrong: "✗ Wrong", none: "" };
const CUES = { saved: "▼ Saved", loaded: "▲ Loaded", "": "" };

class Pane {
  sprites = new SpriteCache();
  frame = 0;

  /** colors returns the theme's colours, and seek moves the player to one of this pane's frames. */
  constructor(root, replay, colors, seek) {
    Object.assign(this, { root, replay, colors });
    const { label, verdict } = root.dataset;
    this.label = label;
    root.append(fromTemplate("pane"));
    root.querySelector(".pane-title").hidden = !label && !VERDICTS[verdict];
    root.querySelector(".pane-title strong").textContent = label;
    Object.assign(root.querySelector(".verdict"), { textContent: VERDICTS[verdict], hidden: !VERDICTS[verdict] });
    this.canvas = root.querySelector("canvas");
    const [, , width, height] = replay.data.area.values[0];
    this.canvas.style.aspectRatio = clamp(width / height, 1.2, 2);
    this.ghostSwitch = root.querySelector(".ghost-label input");
    this.ghostSwitch.addEventListener("change", () => this.show(this.frame));
    this.inspector = new Inspector(replay, label, seek);
    new ResizeObserver(() => this.draw()).observe(this.canvas);
  }

  show(frame) {
    const scene = this.replay.at(frame);
    Object.assign(this, { frame, scene });
    this.root.dataset.cue = scene.cue;
    setText(this.root.querySelector(".cue"), CUES[scene.cue]);
    this.root.querySelector(".ghost-label").hidden = !scene.ghostStatus;
    const agrees = scene.ghostBodies.length === 0 ? " (same places)" : "";
    setText(this.root.querySelector(".ghost-label span"), `Ghost: ${this.replay.data.ghostLabel}${agrees}`);
    this.canvas.setAttribute("aria-label", this.describe());
    this.inspector.show(scene, this.ghostSwitch.checked);
    this.draw();
  }

  /** Paints the canvas, unless a question holds it back and so it has no size. */
  draw() {
    if (this.canvas.clientWidth > 0 && this.canvas.clientHeight > 0) {
      paint(this.canvas, this.scene, this.colors(), this.sprites, this.ghostSwitch.checked);
    }
  }

  /** Returns what the picture says, for a screen reader. */
  describe() {
    const { tick, banner, popups, bodies, ghostBodies } = this.scene;
    const visible = new Set(bodies.filter((body) => body.look.visible).map((body) => body.id));
    const missing = ghostBodies.filter((ghost) => !visible.has(ghost.id)).slice(0, MAX_GHOST_TAGS);
    return [
      `${this.label || "The scene"} at tick ${tick}`,
      banner,
      ...popups.slice(-MAX_POPUPS).map((popup) => `Effect: ${popup.name}`),
      ...missing.map((ghost) => `Only the ghost has ${ghost.id}`),
    ].filter(Boolean).join(". ");
  }
}
