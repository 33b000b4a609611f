// Draws the text on a picture, as TextPainter.java does: labels, the ghost's tags, the banner, the HUD and effects.

const MAX_LABELS = 400;
const MAX_POPUPS = 12;
const MAX_GHOST_TAGS = 4;
const POPUP_TICKS = 100;

/** A short text, measured and wrapped to fit the view, with a margin for its rounded background. */
class TextBox {
  constructor(surface, text, size, mostLines, weight = 700) {
    const context = surface.context;
    this.surface = surface;
    this.em = surface.em * size;
    this.font = context.font = `${weight} ${this.em}px ${surface.fontFamily}`;
    const widthOf = (line) => context.measureText(line).width;
    const room = surface.width - 2.5 * this.em;
    let rest = text.slice(0, 400).replace(/\s/g, " ").trim();
    this.lines = [];
    while (rest && this.lines.length < mostLines) {
      let end = rest.length;
      while (end > 1 && widthOf(rest.slice(0, end)) > room) {
        const space = rest.lastIndexOf(" ", end - 1);
        end = space > 0 ? space : end - 1;
      }
      const cut = end < rest.length && this.lines.length + 1 === mostLines;
      this.lines.push(rest.slice(0, end).trim() + (cut ? "…" : ""));
      rest = rest.slice(end).trim();
    }
    this.width = Math.max(0, ...this.lines.map(widthOf)) + 0.9 * this.em;
    this.height = (1.25 * this.lines.length + 0.3) * this.em;
  }

  centredAt(x, y) {
    return { x: x - this.width / 2, y: y - this.height / 2, width: this.width, height: this.height };
  }

  draw(box, color, background = null, border = null) {
    const context = this.surface.context;
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, 0.4 * this.em);
    this.surface.paintPath(background, border, this.surface.lines(1.5));
    Object.assign(context, { font: this.font, fillStyle: color, textAlign: "center" });
    this.lines.forEach((line, i) => context.fillText(
      line, box.x + box.width / 2, box.y + box.height / 2 + (1.25 * (i - this.lines.length / 2) + 0.98) * this.em));
  }
}

class TextPainter {
  taken = []; // the boxes that text already covers
  top = 0; // the first pixel row below the banner

  constructor(surface) {
    this.surface = surface;
  }

  /** Draws labels: on the object if it is a plain shape with room or has no shape, and otherwise above it. */
  labels(bodies) {
    const { surface } = this;
    const { colors, em } = surface;
    for (const body of bodies) {
      const { label, sprite, shapes } = body.look;
      if (!label.trim() || this.taken.length >= MAX_LABELS) continue;
      const bounds = new Place(surface, body).bounds(body.look);
      if (!surface.shows(bounds)) continue;
      const tag = new TextBox(surface, label, 1, 1);
      const x = bounds.x + bounds.width / 2;
      let box = tag.centredAt(x, bounds.y + bounds.height / 2);
      const size = Math.min(1, bounds.width / (tag.width - em / 2), bounds.height / em);
      if (!sprite && shapes.length === 1 && !shapes[0].sensor && shapes[0].form !== "line" && size >= 0.6) {
        new TextBox(surface, label, size, 1).draw(box, textOn(fillOf(body.look, colors)));
      } else {
        if (sprite || shapes.length > 0) box = this.clear(tag.centredAt(x, bounds.y - tag.height / 2 - em / 6));
        tag.draw(box, colors.ink, faded(colors.paper, 0.82));
      }
      this.taken.push(box);
    }
  }

  /** Tags the ghost's objects, and crosses out those that the real run lacks. Of a crowd, only sprites get a tag. */
  ghostTags(ghosts, isMissing) {
    const { surface } = this;
    const { colors, em } = surface;
    const tagged = ghosts
      .filter((body) => ghosts.length <= MAX_GHOST_TAGS || body.look.sprite)
      .sort((a, b) => isMissing(b) - isMissing(a));
    for (const body of tagged.slice(0, MAX_GHOST_TAGS)) {
      const bounds = new Place(surface, body).bounds(body.look);
      if (!surface.shows(bounds)) continue;
      const tag = new TextBox(surface, isMissing(body) ? "ghost only: not here" : "ghost", 0.9, 1);
      const x = clamp(bounds.x + tag.width / 2, tag.width / 2, surface.width - tag.width / 2);
      const box = this.clear(tag.centredAt(x, bounds.y - tag.height / 2 - em / 2));
      if (isMissing(body)) this.crossOut(bounds);
      tag.draw(box, textOn(colors.ghost), colors.ghost);
      this.taken.push(box);
    }
  }

  crossOut(bounds) {
    const { surface } = this;
    const reach = clamp(Math.min(bounds.width, bounds.height) / 2, 0.7 * surface.em, 1.5 * surface.em);
    const [x, y] = [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
    for (const [color, width] of [[surface.colors.paper, 6], [surface.colors.cross, 3.5]]) {
      for (const rise of [reach, -reach]) {
        surface.line([[x - reach, y - rise], [x + reach, y + rise]], surface.lines(width), color);
      }
    }
  }

  banner(text) {
    const { surface } = this;
    if (!text.trim()) return;
    const large = new TextBox(surface, text, 1.35, 2);
    const tag = large.lines.length === 1 ? large : new TextBox(surface, text, 1.05, 4);
    const box = tag.centredAt(surface.width / 2, 0.6 * surface.em + tag.height / 2);
    tag.draw(box, surface.colors.paper, faded(surface.colors.ink, 0.92));
    this.top = box.y + box.height;
    this.taken.push(box);
  }

  hud(text) {
    const { surface } = this;
    const { em } = surface;
    let y = Math.max(0.6 * em, this.top + em / 4);
    for (const line of text.split("\n")) {
      const tag = new TextBox(surface, line, 1.05, 1);
      const box = tag.centredAt(0.6 * em + tag.width / 2, y + tag.height / 2);
      if (line.trim()) {
        tag.draw(box, surface.colors.ink, faded(surface.colors.paper, 0.88));
        this.taken.push(box);
      }
      y += tag.height + em / 6;
    }
  }

  popups(popups, tick) {
    const { surface } = this;
    const { em } = surface;
    for (const popup of popups.filter((each) => each.tick <= tick && each.tick >= tick - POPUP_TICKS).slice(-MAX_POPUPS)) {
      const age = (tick - popup.tick) / POPUP_TICKS;
      const tag = new TextBox(surface, popup.name, 1.3, 1);
      const [x, y] = popup.at ? surface.pixel(popup.at) : [surface.width / 2, this.top + 5.5 * em];
      const lift = popup.at ? em + clamp(1.3 * surface.zoom, em, 6 * em) : 2 * em;
      const box = this.clear(tag.centredAt(
        clamp(x, tag.width / 2 + em / 4, surface.width - tag.width / 2 - em / 4),
        clamp(y - lift - 2 * age * em, this.top + tag.height / 2 + em / 4, surface.height - tag.height)));
      const opacity = Math.min(1, (1 - age) / 0.3);
      tag.draw(box, faded(BLACK, opacity), faded(EFFECT, opacity), faded(BLACK, opacity));
      this.taken.push(box);
    }
  }

  /** Moves a box up until it covers no other text, or down if there is no room above. */
  clear(wanted) {
    const above = this.shifted(wanted, true);
    return above.y >= Math.min(this.top, wanted.y) ? above : this.shifted(wanted, false);
  }

  shifted(wanted, up) {
    const box = { ...wanted };
    const gap = this.surface.em / 4;
    for (let tries = 0; tries < MAX_POPUPS; tries++) {
      const other = this.taken.find((each) => overlap(each, box));
      if (!other) return box;
      box.y = up ? other.y - box.height - gap : other.y + other.height + gap;
    }
    return wanted;
  }
}
