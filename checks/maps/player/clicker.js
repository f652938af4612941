// A clicker has only Page Down and Page Up, so these two lead through the text and through each figure.
/* exported followClicker */

/** The share of a figure that must be on the screen for a clicker to step it. */
const IN_VIEW = 2 / 3;
/** A turn of the page keeps a few lines, as a browser's own does. */
const PAGE_SHARE = 0.875;

/**
 * @typedef {object} Player
 * @property {HTMLElement} figure
 * @property {(way: number) => boolean} canStep
 * @property {(way: number) => void} step One moment on, with 1, or back, with -1.
 */

/** @param {HTMLElement} figure */
function isInView(figure) {
  const { top, bottom, height } = figure.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) >= IN_VIEW * Math.min(height, innerHeight);
}

/** How far down the page must scroll to have the figure in its middle. @param {HTMLElement} figure */
function distanceTo(figure) {
  const { top, height } = figure.getBoundingClientRect();
  return top - Math.max(0, (innerHeight - height) / 2);
}

/**
 * Steps the figure in view. If none has a step left, turns the page, but not past one that has.
 * @param {Player[]} players From the top of the page.
 * @param {number} way
 */
function advance(players, way) {
  const ready = (way > 0 ? players : players.toReversed()).filter((player) => player.canStep(way));
  if (document.fullscreenElement) {
    ready.find(({ figure }) => figure === document.fullscreenElement)?.step(way);
    return;
  }
  const inView = ready.filter(({ figure }) => isInView(figure));
  const current = inView.find(({ figure }) => figure.contains(document.activeElement)) ?? inView[0];
  if (current) {
    current.figure.focus({ preventScroll: true });
    if (current.figure.offsetHeight <= innerHeight)
      current.figure.scrollIntoView({ block: "nearest", behavior: "instant" });
    current.step(way);
    return;
  }
  const ahead = ready.map(({ figure }) => way * distanceTo(figure)).filter((distance) => distance >= 1);
  // A press during a smooth scroll would be judged by where the page was.
  scrollBy({ top: way * Math.min(innerHeight * PAGE_SHARE, ...ahead), behavior: "instant" });
}

/** @param {Player[]} players */
function followClicker(players) {
  if (players.length === 0) return;
  addEventListener("keydown", (event) => {
    const way = { PageDown: 1, PageUp: -1 }[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // A slider would take these keys too, and the other way round.
    event.preventDefault();
    advance(players, way);
  });
}
