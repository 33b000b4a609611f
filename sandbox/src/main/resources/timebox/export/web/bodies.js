// Draws objects as shapes or sprites, and their ghosts, as BodyPainter.java and GhostOutline.java do.

/** An object's place in the view: it turns the object's own coordinates into pixels. */
class Place {
  constructor(surface, body) {
    [this.x, this.y] = surface.pixel([body.x, body.y]);
    this.scale = body.scale * surface.zoom;
    this.cos = Math.cos(body.angle) * this.scale;
    this.sin = Math.sin(body.angle) * this.scale;
  }

  pixel([x, y]) {
    return [this.x + this.cos * x - this.sin * y, this.y - this.sin * x - this.cos * y];
  }

  /** Returns the box around the object's sprite, or else around its shapes. */
  bounds({ sprite, shapes }) {
    const corners = sprite
      ? [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => this.pixel([x * sprite.width / 2, y * sprite.height / 2]))
      : shapes.flatMap((shape) => shape.points.flatMap((point) => {
        const [x, y] = this.pixel(point);
        const radius = shape.radius * this.scale;
        return [[x - radius, y - radius], [x + radius, y + radius]];
      }));
    const [[firstX, firstY] = [this.x, this.y]] = corners;
    const [left, top, right, bottom] = corners.reduce(
      (box, [x, y]) => [Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y)],
      [firstX, firstY, firstX, firstY]);
    return { x: left, y: top, width: right - left, height: bottom - top };
  }
}

/** Keeps each sprite's image at the size at which it was last drawn, since drawing an SVG is slow. */
class SpriteCache {
  static MAX_PIXELS = 4e6;
  static MAX_IMAGES = 200;
  images = new Map();

  /** Returns a canvas with the sprite, or with its ghost, and the margin that the ghost's outline adds. */
  get(sprite, zoom, ghost) {
    const scale = Math.min(
      zoom, Math.sqrt(SpriteCache.MAX_PIXELS / sprite.width / sprite.height), 4096 / Math.max(sprite.width, sprite.height));
    const [width, height] = [sprite.width, sprite.height].map((side) => Math.max(1, Math.round(side * scale)));
    const key = [sprite.index, width, height, ghost?.color].join();
    if (!this.images.has(key)) {
      if (this.images.size >= SpriteCache.MAX_IMAGES) this.images.clear();
      const context = newCanvas(width, height);
      context.drawImage(sprite.image, 0, 0, width, height);
      this.images.set(key, ghost ? ghostOf(context.canvas, ghost) : { canvas: context.canvas, margin: 0 });
    }
    return this.images.get(key);
  }
}

function newCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
}

/** Returns an image's silhouette. Drawing it many times makes partly transparent pixels solid. */
function silhouette(image, color) {
  const context = newCanvas(image.width, image.height);
  context.globalCompositeOperation = "lighter";
  for (let i = 0; i < 8; i++) context.drawImage(image, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = color;
  context.fillRect(0, 0, image.width, image.height);
  return context;
}

/** Returns a sprite's ghost: an empty outline with hatching inside, and none of the sprite's colours. */
function ghostOf(image, { color, casing, width }) {
  const margin = width + Math.ceil(width / 2);
  const context = newCanvas(image.width + 2 * margin, image.height + 2 * margin);
  const line = silhouette(image, color);
  context.translate(margin, margin);
  for (const [layer, reach] of [[silhouette(image, casing), margin], [line, width]]) {
    for (let i = 0; i < 12; i++) {
      const angle = Math.PI * i / 6;
      context.drawImage(layer.canvas, Math.round(reach * Math.cos(angle)), Math.round(reach * Math.sin(angle)));
    }
  }
  context.globalCompositeOperation = "destination-out";
  context.drawImage(line.canvas, 0, 0);
  line.globalCompositeOperation = "destination-in";
  line.lineWidth = width * Math.SQRT1_2;
  for (let x = 0; x < image.width + image.height; x += 5 * width) {
    line.moveTo(x, 0);
    line.lineTo(x - image.height, image.height);
  }
  line.stroke();
  context.globalCompositeOperation = "source-over";
  context.globalAlpha = 0.45;
  context.drawImage(line.canvas, 0, 0);
  return { canvas: context.canvas, margin };
}

function drawSprite(surface, body, ghost) {
  const { sprite, mirrored } = body.look;
  const place = new Place(surface, body);
  if (!surface.shows(place.bounds(body.look))) return;
  const { canvas, margin } = surface.sprites.get(sprite, place.scale * surface.density, ghost);
  const context = surface.context;
  context.save();
  context.translate(place.x, place.y);
  context.rotate(-body.angle);
  context.scale(
    (mirrored ? -1 : 1) * sprite.width * place.scale / (canvas.width - 2 * margin),
    sprite.height * place.scale / (canvas.height - 2 * margin));
  context.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
  context.restore();
}

function drawShape(surface, shape, place, fill, outline, width) {
  const points = shape.points.map((point) => place.pixel(point));
  if (shape.form === "circle") surface.disc(points[0], Math.max(0.6, shape.radius * place.scale), fill, outline, width);
  else if (shape.form === "polygon") surface.polygon(points, fill, outline, width);
  else surface.line(points, width, outline);
}

/** Estimates the width of a thin polygon, so that its outline can be kept from covering its fill. */
function thickness(points) {
  let twiceArea = 0;
  let perimeter = 0;
  points.forEach(([x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length];
    twiceArea += x * nextY - nextX * y;
    perimeter += Math.hypot(nextX - x, nextY - y);
  });
  return Math.abs(twiceArea) / perimeter;
}

function drawSolid(surface, look, shape, place) {
  const fill = fillOf(look, surface.colors);
  const outline = outlineOf(fill, surface.colors);
  if (shape.form === "line") {
    drawShape(surface, shape, place, null, look.color || outline, surface.lines(3));
    return;
  }
  const size = (shape.form === "circle" ? shape.radius : thickness(shape.points)) * place.scale;
  const width = Math.min(surface.lines(1.5), size / 4);
  drawShape(surface, shape, place, fill, outline, width);
  if (shape.form === "circle" && look.type !== "static" && size > 3) {
    // A radius shows how the circle turns.
    const [x, y] = shape.points[0];
    surface.line([place.pixel([x, y]), place.pixel([x + shape.radius - width / place.scale, y])], width, outline);
  }
}

function drawBodies(surface, bodies) {
  for (const body of bodies) {
    const look = body.look;
    if (look.sprite) {
      drawSprite(surface, body, null);
      continue;
    }
    const place = new Place(surface, body);
    for (const shape of look.shapes) {
      if (shape.sensor) {
        const color = look.color || surface.colors.sensor;
        surface.dashed(7, 5, () => drawShape(surface, shape, place, faded(color, 0.16), color, surface.lines(2)));
      } else {
        drawSolid(surface, look, shape, place);
      }
    }
  }
}

function drawGhosts(surface, ghosts) {
  const { ghost: color, paper: casing } = surface.colors;
  for (const body of ghosts) {
    if (body.look.sprite) {
      drawSprite(surface, body, { color, casing, width: Math.ceil(surface.lines(1.6) * surface.density) });
    } else {
      const place = new Place(surface, body);
      body.look.shapes.forEach((shape) => drawShape(surface, shape, place, faded(color, 0.07), color, surface.lines(1.6)));
    }
  }
}
