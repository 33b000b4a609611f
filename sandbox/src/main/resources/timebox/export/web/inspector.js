// Shows what is not in the picture: machines, pending requests, watched values, a load's steps and the save.

/** Returns a new element. A child that is a string becomes text, never markup. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function fromTemplate(name) {
  return document.querySelector(`body > #timebox-${name}`).content.cloneNode(true);
}

/** Sets an element's text only if it differs, so that a screen reader does not say it again. */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

function machineView(machine, ghost) {
  const states = machine.states.map((state) => {
    const item = element("li", "", state);
    if (state === machine.current) item.setAttribute("aria-current", "true");
    return item;
  });
  const flag = element("span", machine.restoring ? "flag on" : "flag", `isRestoring: ${machine.restoring}`);
  return element("div", "machine",
    element("div", "name", machine.name, flag),
    element("ul", "states", ...states),
    machine.restored && element("div", "flag", "hasBeenRestored: true"),
    !machine.current && element("div", "hint", "In no state"),
    ghost && ghost.current !== machine.current && element("div", "differs", `ghost: ${ghost.current || "in no state"}`));
}

function pickupsView(pickups, ghostPickups) {
  const words = (pickup) => !pickup ? "not held" : pickup.withheld ? "not registered yet" : pickup.holder ? `held by ${pickup.holder}` : "picked up";
  const [real, ghost] = [pickups, ghostPickups ?? pickups].map((list) => new Map(list.map((pickup) => [pickup.saveId, pickup])));
  const items = [...new Set([...real.keys(), ...ghost.keys()])].map((id) => valueRow(id, words(real.get(id)), words(ghost.get(id))));
  return element("div", "values",
    element("div", "name", "Pickups", items.length === 0 && element("span", "hint", "none held")),
    element("ul", "", ...items));
}

/** Returns a row with a name and its value, and with the ghost's value if that is another. */
function valueRow(name, value, ghostValue = value) {
  return element("li", "",
    element("span", "", name),
    element("strong", "", value),
    ghostValue !== value && element("span", "differs", `ghost: ${ghostValue}`));
}

function requestsView(requests) {
  const items = requests.map(({ holder, pickup, since }) => element("li", "", `${holder} waits for ${pickup}, since tick ${since}`));
  return element("div", "requests",
    element("div", "name", "Pending requests", items.length === 0 && element("span", "hint", "none")),
    items.length > 0 && element("ul", "", ...items));
}

function watchesView(watches, ghostWatches) {
  const ghost = new Map(ghostWatches?.map(({ name, value }) => [name, value]));
  const items = watches.map(({ name, value }) => valueRow(name, value, ghost.get(name)));
  return element("div", "values", element("div", "name", "Watched values"), element("ul", "", ...items));
}

class Inspector {
  root = element("div", "inspector", fromTemplate("inspector"));
  loadSteps = this.root.querySelector(".load-steps");
  save = this.root.querySelector(".save");

  /** seek is called with the frame of a load when the reader chooses one of its steps. */
  constructor(replay, title, seek) {
    this.replay = replay;
    this.seek = seek;
    this.saveStops = replay.data.stops.filter((stop) => stop.save >= 0);
    this.root.setAttribute("role", "group");
    this.root.setAttribute("aria-label", title ? `Inspector: ${title}` : "Inspector");
    Object.assign(this.root.querySelector(".inspector-title"), { textContent: title, hidden: !title });
    this.save.hidden = this.saveStops.length === 0;
    this.save.addEventListener("toggle", () => this.showSave());
  }

  show(scene, withGhost) {
    this.frame = scene.frame;
    this.showStatus(scene.status, withGhost ? scene.ghostStatus : undefined);
    this.showLoad(this.replay.data.loads.findLast((load) => load.frame <= scene.frame));
    this.showSave();
  }

  showStatus(status, ghost) {
    if (status === this.status && ghost === this.ghost) return;
    Object.assign(this, { status, ghost });
    const rows = this.replay.data.rows;
    const real = this.replay.rowsOf(status);
    const other = ghost && this.replay.rowsOf(ghost);
    const ghostMachines = new Map(other?.machines.map((machine) => [machine.name, machine]));
    const views = real.machines.map((machine) => machineView(machine, ghostMachines.get(machine.name)));
    // A list that ever has a row keeps its place, so that the others do not jump.
    if (rows.pickups.length > 0) views.push(pickupsView(real.pickups, other?.pickups));
    if (rows.requests.length > 0) views.push(requestsView(real.requests));
    if (rows.watches.length > 0) views.push(watchesView(real.watches, other?.watches));
    const place = this.root.querySelector(".status");
    place.replaceChildren(...views);
    place.hidden = views.length === 0;
  }

  showLoad(load) {
    this.loadSteps.hidden = !load;
    this.loadSteps.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (!load || load === this.load) return;
    this.load = load;
    this.loadSteps.querySelector("ol").replaceChildren(...load.steps.map((step, i) => {
      const button = element("button", "", `${i + 1}. ${step.text}`);
      button.addEventListener("click", () => {
        this.seek(load.frame);
        this.showStatus(step.after, undefined);
        button.setAttribute("aria-current", "step");
      });
      return element("li", "", button);
    }));
  }

  /** Shows the latest save, or before it the first. Its text can be long, so it is set only when it is seen. */
  showSave() {
    const stop = this.saveStops.findLast(({ frame }) => frame <= this.frame) ?? this.saveStops[0];
    if (!stop) return;
    const tick = stop.frame + valueAt(this.replay.data.tickOffset, stop.frame);
    setText(this.save.querySelector(".hint"), stop.kind === "snapshot" ? `${stop.text} at tick ${tick}` : `of tick ${tick}`);
    if (this.save.open && this.shownSave !== stop.save) {
      this.shownSave = stop.save;
      this.save.querySelector("pre").textContent = this.replay.data.saves[stop.save];
    }
  }
}
