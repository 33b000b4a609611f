// Reads a replay's data, which ReplayData.java describes, and gives what is to be shown at a frame.

const STEPS_PER_UNIT = 512; // of an angle or a scale

/** Returns the value that PackedJson.java has written. */
async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** Returns the value at a frame, from a list of the frames at which it changes. */
function valueAt(changes, frame) {
  let low = 0;
  let high = changes.frames.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (changes.frames[middle] <= frame) low = middle;
    else high = middle - 1;
  }
  return changes.values[low];
}

/** Returns a number for each frame, from the text that Channel.java writes. */
function readChannel(text, length, steps) {
  const changes = text.split(",");
  const values = new Float32Array(length);
  let value = Number(changes[0]);
  let speed = 0;
  values[0] = value / steps;
  for (let i = 1; i < length; i++) {
    speed += Number(changes[i] ?? 0);
    value += speed;
    values[i] = value / steps;
  }
  return values;
}

class Replay {
  /** images has one entry for each of the replay's sprites. */
  constructor(data, images) {
    this.data = data;
    for (const look of data.looks) {
      // An object whose sprite this browser cannot show is drawn by its shapes.
      const image = look.sprite && images[look.sprite.index];
      look.sprite = image ? { ...look.sprite, image } : null;
    }
    this.bodies = this.readSpans(data.bodies);
    this.ghostBodies = this.readSpans(data.ghostBodies);
  }

  /** Returns the spans in the order of drawing. */
  readSpans(spans) {
    const { looks, stepsPerMetre } = this.data;
    const read = spans.map(([id, look, order, first, length, pose]) => ({
      id, order, first, length,
      look: looks[look],
      pose: pose.map((text, i) => readChannel(text, length, i < 2 ? stepsPerMetre : STEPS_PER_UNIT)),
    }));
    return read.sort((a, b) => a.look.layer - b.look.layer || a.order - b.order);
  }

  /** Returns, for each tick played, the frames that belong to it. A load has one before it and one after. */
  framesByPosition() {
    const sameTime = new Set(this.data.sameTime);
    const positions = [];
    for (let frame = 0; frame < this.data.frames; frame++) {
      if (sameTime.has(frame)) positions.at(-1).push(frame);
      else positions.push([frame]);
    }
    return positions;
  }

  /** Returns a status with each of its indexes replaced by that row. */
  rowsOf(status) {
    return Object.fromEntries(Object.entries(status).map(([kind, indexes]) => [kind, indexes.map((i) => this.data.rows[kind][i])]));
  }

  at(frame) {
    const data = this.data;
    const bodiesOf = (spans) => spans
      .filter((span) => span.first <= frame && frame < span.first + span.length)
      .map(({ id, look, first, pose }) => {
        const [x, y, angle, scale] = pose.map((channel) => channel[frame - first]);
        return { id, look, x, y, angle, scale };
      });
    return {
      frame,
      tick: frame + valueAt(data.tickOffset, frame),
      bodies: bodiesOf(this.bodies),
      ghostBodies: bodiesOf(this.ghostBodies),
      area: valueAt(data.area, frame),
      joints: valueAt(data.joints, frame),
      popups: valueAt(data.popups, frame),
      banner: valueAt(data.banner, frame),
      hud: valueAt(data.hud, frame),
      drag: valueAt(data.drag, frame)[0],
      caption: valueAt(data.caption, frame),
      cue: valueAt(data.cue, frame),
      status: valueAt(data.status, frame),
      ghostStatus: valueAt(data.ghostStatus, frame)[0],
    };
  }
}
