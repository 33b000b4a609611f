// Starts the page: its theme, its questions and its players. It uses no storage, so it works in a sandboxed iframe.

/** Returns a sprite as an image, or null if it cannot be shown. In an image, SVG runs no script and fetches nothing. */
function loadSprite(svg) {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
}

async function startPage() {
  const page = document.documentElement;
  const roots = [...document.querySelectorAll("section > .player")];
  let players = [];
  if (page.dataset.theme === "auto") {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const follow = () => {
      page.dataset.theme = dark.matches ? "dark" : "light";
      players.forEach((player) => player.panes.forEach((pane) => pane.draw()));
    };
    dark.addEventListener("change", follow);
    follow();
  }
  setUpQuestions();
  try {
    const data = await unpack(document.querySelector("body > #timebox-data").textContent);
    const images = await Promise.all(data.sprites.map(loadSprite));
    const replays = await Promise.all(data.replays.map(async (stored) =>
      new Replay(await unpack(stored.packed), stored.sprites.map((index) => images[index]))));
    players = roots.map((root) => new Player(root, replays, () => data[page.dataset.theme]));
  } catch (error) {
    const advice = "This replay cannot be shown. It needs a browser from 2023 or later, and the whole file.";
    roots.forEach((root) => root.replaceChildren(element("p", "problem", advice)));
    throw error;
  }
}

startPage();
