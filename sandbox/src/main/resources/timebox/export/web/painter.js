// Paints one frame on a canvas, in the order of Painter.java: the grid, objects, ghosts, joints and text.

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const overlap = (a, b) => a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

/** A canvas, cleared for one frame, with the view of the world that fits it. Lengths are in CSS pixels. */
class Surface {
  constructor(canvas, [centreX, centreY, across, down], colors, sprites) {
    const [width, height, density] = [canvas.clientWidth, canvas.clientHeight, window.devicePixelRatio];
    Object.assign(this, { width, height, density, centreX, centreY, colors, sprites });
    this.zoom = clamp(Math.min(width / across, height / down), 1e-3, 2e4); // pixels per metre
    this.em = clamp(Math.min(width / 40, height / 22), 10, 16);
    this.fontFamily = getComputedStyle(canvas).fontFamily;
    const [columns, rows] = [Math.round(width * density), Math.round(height * density)];
    if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
    this.context = canvas.getContext("2d");
    this.context.setTransform(density, 0, 0, density, 0, 0);
    Object.assign(this.context, { lineJoin: "round", lineCap: "round", fillStyle: colors.paper });
    this.context.fillRect(0, 0, width + 1, height + 1);
  }

  /** Returns this many widths of a thin line. */
  lines(count) {
    return count * this.em / 15;
  }

  pixel([x, y]) {
    return [this.width / 2 + (x - this.centreX) * this.zoom, this.height / 2 - (y - this.centreY) * this.zoom];
  }

  shows(box) {
    return overlap(box, { x: 0, y: 0, width: this.width, height: this.height });
  }

  disc([x, y], radius, fill, outline, width) {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(0, radius - width / 2), 0, 2 * Math.PI);
    this.paintPath(fill, outline, width);
  }

  polygon(points, fill, outline, width) {
    this.trace(points);
    this.context.closePath();
    this.paintPath(fill, outline, width);
  }

  line(points, width, color) {
    this.trace(points);
    this.paintPath(null, color, width);
  }

  /** Runs some drawing with dashed lines. */
  dashed(dash, gap, draw) {
    this.context.save();
    this.context.lineCap = "butt";
    this.context.setLineDash([this.lines(dash), this.lines(gap)]);
    draw();
    this.context.restore();
  }

  trace(points) {
    this.context.beginPath();
    points.forEach(([x, y]) => this.context.lineTo(x, y));
  }

  /** Fills and outlines the current path. Either colour may be null. */
  paintPath(fill, outline, width) {
    if (fill) Object.assign(this.context, { fillStyle: fill }).fill();
    if (outline && width > 0) Object.assign(this.context, { strokeStyle: outline, lineWidth: width }).stroke();
  }
}

/** Returns the round number of metres between the lines of the grid. */
function gridStep(surface) {
  const least = 1.8 * surface.em / surface.zoom;
  const power = 10 ** Math.floor(Math.log10(least));
  return least > 0.25 && least <= 1 ? 1 : Number((([2, 5].find((digit) => least <= digit * power) ?? 10) * power).toPrecision(1));
}

function drawGrid(surface) {
  const { context, width, height, colors } = surface;
  const gap = gridStep(surface) * surface.zoom;
  const [originX, originY] = surface.pixel([0, 0]);
  const rule = (x, y, color) => {
    context.fillStyle = color;
    context.fillRect(Math.floor(x), 0, 1, height);
    context.fillRect(0, Math.floor(y), width, 1);
  };
  for (let i = 0; i <= Math.max(width, height) / gap + 1; i++) rule(originX % gap + i * gap, originY % gap + i * gap, colors.grid);
  rule(originX, originY, colors.axis);
}

function drawScaleMark(surface) {
  const { em, colors } = surface;
  const length = gridStep(surface) * surface.zoom;
  const tag = new TextBox(surface, `${gridStep(surface)} m`, 0.85, 1, 400);
  const y = surface.height - 0.5 * em - tag.height / 2;
  const box = tag.centredAt(1.1 * em + length + tag.width / 2, y);
  const color = mix(colors.ink, colors.paper, 60);
  surface.context.beginPath();
  surface.context.roundRect(0.5 * em, box.y, box.x + box.width - 0.5 * em, box.height, em / 3);
  surface.paintPath(faded(colors.paper, 0.85), null, 0);
  tag.draw(box, color);
  surface.line([[em, y], [em + length, y]], surface.lines(1.5), color);
  for (const x of [em, em + length]) surface.line([[x, y - em / 4], [x, y + em / 4]], surface.lines(1.5), color);
}

/** Paints what Replay.at returns. */
function paint(canvas, scene, colors, sprites, withGhost) {
  const surface = new Surface(canvas, scene.area, colors, sprites);
  const bodiesById = new Map(scene.bodies.map((body) => [body.id, body]));
  const isDrawn = (body) => body.look.visible && body.scale > 0;
  const bodies = scene.bodies.filter(isDrawn);
  const ghosts = withGhost ? scene.ghostBodies.filter(isDrawn) : [];
  drawGrid(surface);
  drawBodies(surface, bodies);
  drawGhosts(surface, ghosts);
  drawJoints(surface, scene, bodiesById);
  drawScaleMark(surface);
  const text = new TextPainter(surface);
  text.labels(bodies);
  text.ghostTags(ghosts, (ghost) => !bodiesById.get(ghost.id)?.look.visible);
  text.banner(scene.banner);
  text.hud(scene.hud);
  text.popups(scene.popups, scene.tick);
}
