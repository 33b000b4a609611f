// The controls that one or two panes share: play and pause, the slider with its marks, and the caption.

const TICKS_PER_SECOND = 60;
const WIDE = 864; // pixels, from which player.css puts the inspector beside the scene
const SIGNS = { save: "▼", load: "▲", note: "◆", pause: "●" };

/**
 * Returns the slider's notches. Each has a position (the ticks played) and a frame for each replay. A replay that has
 * fewer frames at a position, or has ended, waits on its last, so that two replays stay level after a load.
 */
function notchesOf(replays) {
  const all = replays.map((replay) => replay.framesByPosition());
  const notches = [];
  for (let position = 0; all.some((positions) => position < positions.length); position++) {
    const here = all.map((positions) => positions[position] ?? positions.at(-1).slice(-1));
    for (let i = 0; here.some((frames) => i < frames.length); i++) {
      notches.push({ position, frames: here.map((frames) => frames[i] ?? frames.at(-1)) });
    }
  }
  return notches;
}

class Player {
  notch = 0;
  animation = null; // the request for the next animation frame, while it plays
  pauses = new Set(); // the notches at which a caption waits for the reader

  constructor(root, replays, colors) {
    const paneRoots = [...root.querySelectorAll(".pane")];
    this.panes = paneRoots.map((pane, i) =>
      new Pane(pane, replays[pane.dataset.replay], colors, (frame) => this.seek(this.notchOf(i, frame))));
    this.notches = notchesOf(this.panes.map((pane) => pane.replay));
    root.replaceChildren(element("div", paneRoots.length > 1 ? "layout pair" : "layout",
      element("div", "", element("div", "panes", ...paneRoots), fromTemplate("controls")),
      element("div", "inspectors", ...this.panes.map((pane) => pane.inspector.root))));
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", "Replay");
    this.find = (selector) => root.querySelector(selector);
    this.slider = this.find(".timeline input");
    this.slider.max = this.notches.length - 1;
    this.find(".caption").hidden = !this.panes.some((pane) => pane.replay.data.caption.values.some(Boolean));
    // Beside the scene there is room for the save. Below it, on a phone, it would push all else off the screen.
    this.find("details.save").open = paneRoots.length === 1 && root.clientWidth >= WIDE && !root.closest(".slide");
    this.addStops();
    this.listen();
    this.show(0);
  }

  notchOf(pane, frame) {
    return this.notches.findIndex((notch) => notch.frames[pane] === frame);
  }

  secondsAt(notch) {
    return `${(this.notches[notch].position / TICKS_PER_SECOND).toFixed(1)} s`;
  }

  /** Draws the marks on the slider, and adds a button for each save, load and note. */
  addStops() {
    const stops = this.panes.flatMap((pane, i) => pane.replay.data.stops
      .filter((stop) => SIGNS[stop.kind])
      .map((stop) => ({ ...stop, notch: this.notchOf(i, stop.frame) })));
    const distinct = new Map(stops.map((stop) => [[stop.notch, stop.kind, stop.text].join(), stop]));
    for (const { notch, kind, text } of [...distinct.values()].sort((a, b) => a.notch - b.notch)) {
      const mark = element("span", kind, SIGNS[kind]);
      mark.style.left = `${100 * notch / Math.max(1, this.notches.length - 1)}%`;
      this.find(".marks").append(mark);
      if (kind === "pause") {
        this.pauses.add(notch);
      } else {
        const button = element("button", kind, `${text} at ${this.secondsAt(notch)}`);
        button.dataset.sign = SIGNS[kind];
        button.addEventListener("click", () => this.seek(notch));
        this.find(".stops").append(button);
      }
    }
    this.find(".stops").hidden = this.find(".stops").children.length === 0;
  }

  listen() {
    this.find(".play").addEventListener("click", () => this.toggle());
    this.find(".continue").addEventListener("click", () => {
      this.find(".play").focus(); // This button is about to go.
      this.toggle();
    });
    this.find(".back").addEventListener("click", () => this.seek(this.notch - 1));
    this.find(".forward").addEventListener("click", () => this.seek(this.notch + 1));
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.slider.addEventListener("keydown", (event) => {
      if (event.key === " ") {
        event.preventDefault();
        this.toggle();
      }
    });
  }

  /** Stops playing, and shows a notch. */
  seek(notch) {
    cancelAnimationFrame(this.animation);
    this.animation = null;
    this.show(clamp(notch, 0, this.notches.length - 1));
  }

  toggle() {
    if (this.animation !== null) {
      this.seek(this.notch);
      return;
    }
    let last = null;
    let owed = 0; // the part of a tick that has passed and is not shown yet
    const advance = (now) => {
      // A tab that was in the background goes on from where it was.
      owed += Math.min(now - (last ?? now), 250) * TICKS_PER_SECOND / 1000;
      last = now;
      let notch = this.notch;
      for (; owed >= 1; owed--) {
        notch++;
        if (notch >= this.notches.length - 1 || this.pauses.has(notch)) {
          this.seek(notch);
          return;
        }
      }
      this.animation = requestAnimationFrame(advance);
      if (notch !== this.notch) this.show(notch);
    };
    this.animation = requestAnimationFrame(advance);
    this.show(this.notch === this.notches.length - 1 ? 0 : this.notch);
  }

  show(notch) {
    this.notch = notch;
    this.panes.forEach((pane, i) => pane.show(this.notches[notch].frames[i]));
    const captions = new Set(this.panes.map((pane) => pane.scene.caption).filter(Boolean));
    setText(this.find(".caption span"), [...captions].join(" / "));
    const ticks = new Set(this.panes.map((pane) => pane.scene.tick));
    const time = `${this.secondsAt(notch)}, tick ${[...ticks].join(" and ")}`;
    setText(this.find(".time"), time);
    this.slider.value = notch;
    this.slider.setAttribute("aria-valuetext", time);
    const label = this.playLabel();
    const play = this.find(".play");
    play.title = label;
    play.setAttribute("aria-label", label);
    play.classList.toggle("playing", this.animation !== null);
    this.find(".continue").hidden = label !== "Continue";
  }

  playLabel() {
    if (this.animation !== null) return "Pause";
    if (this.notch > 0 && this.notch === this.notches.length - 1) return "Play again";
    return this.pauses.has(this.notch) && this.notch > 0 ? "Continue" : "Play";
  }
}
