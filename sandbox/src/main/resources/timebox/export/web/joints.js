// Draws each kind of joint with its own symbol, and the line of a drag, as JointPainter.java does.

function drawJoints(surface, scene, bodiesById) {
  const { paper, selection } = surface.colors;
  const ink = mix(surface.colors.ink, paper, 40);
  const pin = clamp(surface.zoom * 0.13, surface.lines(2), surface.lines(5)); // a symbol's radius
  const thin = Math.min(surface.lines(1.8), pin / 2);

  const ring = (at, radius) => surface.disc(at, radius, paper, ink, thin);
  const dot = (at) => surface.disc(at, pin * 0.7, ink, null, 0);
  const through = (path) => surface.line(path, thin, ink);
  const square = ([x, y], upright, turned, fill) => {
    const far = upright + turned;
    const corners = [[x + far, y + upright], [x - upright, y + far], [x - far, y - upright], [x + upright, y - far]];
    surface.polygon(corners, fill, ink, thin);
  };
  const spring = ([x, y], to) => {
    const [dx, dy] = [to[0] - x, to[1] - y];
    const length = Math.hypot(dx, dy);
    if (length <= pin) return;
    through(Array.from({ length: 11 }, (_, i) => {
      const aside = i % 10 === 0 ? 0 : (i % 2 === 0 ? pin : -pin) / length;
      return [x + dx * i / 10 - dy * aside, y + dy * i / 10 + dx * aside];
    }));
  };
  const pull = (grip, target) => {
    surface.line([grip, target], surface.lines(2.5), selection);
    surface.disc(grip, surface.lines(4), selection, null, 0);
    surface.disc(target, surface.lines(7), paper, selection, surface.lines(2.5));
  };
  const pixel = ({ body: id, at }) => {
    const body = bodiesById.get(id);
    return id === "" ? surface.pixel(at) : body && new Place(surface, { ...body, scale: 1 }).pixel(at);
  };

  for (const joint of scene.joints) {
    const path = joint.path.map(pixel);
    if (path.length === 0 || !path.every(Boolean)) continue;
    const [first, last] = [path[0], path.at(-1)];
    switch (joint.type) {
      case "REVOLUTE":
        ring(last, pin);
        break;
      case "WELD":
        square(last, pin * 0.85, 0, ink);
        break;
      case "FRICTION":
        square(last, 0, pin * 1.2, paper);
        break;
      case "PRISMATIC":
        surface.line([first, last], pin * 1.2, ink);
        surface.line([first, last], pin * 1.2 - 1.5 * thin, paper);
        path.forEach((end) => square(end, pin, 0, paper));
        break;
      case "WHEEL":
        spring(first, last);
        ring(last, pin);
        break;
      case "ROPE":
        surface.dashed(7, 3, () => through([first, last]));
        path.forEach(dot);
        break;
      case "GEAR":
        surface.dashed(2.5, 3, () => through([first, last]));
        path.forEach((pivot) => surface.disc(pivot, pin * 1.8, null, ink, thin));
        break;
      case "PULLEY":
        through(path);
        path.slice(1, 3).forEach((wheel) => ring(wheel, pin * 1.7));
        path.forEach(dot);
        break;
      case "CONSTANT_VOLUME":
        through([...path, first]);
        break;
      case "MOUSE":
        pull(last, first);
        break;
      default:
        through(path);
        path.forEach(dot);
    }
  }
  const grip = scene.drag && pixel(scene.drag.grip);
  if (grip) pull(grip, surface.pixel(scene.drag.target));
}
