// Replays the visualizer's films. Nothing here searches: every change was recorded.
/* exported replayOf, frameAt, changesIn, nameOf, indexOf, widthOf, tileAt */

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {"waiting" | "reached" | "trail" | "path"} Mark
 * @typedef {{cell: Cell, mark: Mark, number?: number, group?: number, from?: Cell}} Paint
 * @typedef {{kind: "join", cell: Cell, priority?: number | null}} Join
 * @typedef {Join | {kind: "leave", entry: number} | ({kind: "paint"} & Paint)} Change
 *
 * @typedef {object} Film
 * @property {string} title
 * @property {string[]} map
 * @property {[tile: string, price: number][]} prices
 * @property {Cell[]} starts
 * @property {Cell | null} goal
 * @property {"oldest" | "newest" | "lowest" | null} rule
 * @property {number | null} heat
 * @property {{caption: string, current: Cell | null, end: number}[]} steps
 * @property {Change[]} changes
 *
 * @typedef {object} Moment A step of a film, or the part of it that one line of pseudocode does.
 * @property {number} step
 * @property {"leave" | "paint"} [upTo] The step stops once its entry has left, or its cell is painted.
 * @property {string} [cue] Which lines of the pseudocode are lit.
 *
 * @typedef {Paint & {priority?: number | null}} Look What a cell shows.
 *
 * @typedef {object} Frame
 * @property {string} caption
 * @property {Cell | null} current
 * @property {Paint[]} paints Those made so far, in order.
 * @property {(Look | undefined)[]} cells By `indexOf`.
 * @property {Int32Array} copies How many entries each cell has in the frontier, by `indexOf`.
 * @property {number[]} changed The cells that may differ from the frame before, by `indexOf`.
 * @property {Map<number, Join>} frontier By entry number, in no order.
 * @property {Cell[]} path
 * @property {number} taken
 */

/** @param {Cell} cell */
function nameOf([row, col]) {
  return `(${row},${col})`;
}

/** A cell's place when the map is read row by row. @param {Film} film @param {Cell} cell */
function indexOf(film, [row, col]) {
  return row * widthOf(film) + col;
}

/** @type {WeakMap<Film, number>} */
const widths = new WeakMap();

/** @param {Film} film */
function widthOf(film) {
  if (!widths.has(film)) widths.set(film, [...film.map[0]].length);
  return widths.get(film) ?? 0;
}

/** @param {Film} film @param {Cell} cell */
function tileAt(film, [row, col]) {
  return [...film.map[row]][col];
}

/** @param {Film} film @param {number} step */
function changesIn(film, step) {
  return film.changes.slice(film.steps[step - 1]?.end ?? 0, film.steps[step].end);
}

/**
 * How many of the film's changes have happened at a moment, and as much of the caption as is true by then.
 * @param {Film} film
 * @param {number} step
 * @param {Moment["upTo"]} upTo
 */
function cutAt(film, step, upTo) {
  const { caption, current, end } = film.steps[step];
  if (!upTo || !current) return { caption, end };
  const changes = changesIn(film, step);
  const done = changes.findIndex((change) => change.kind === upTo) + 1 || changes.length;
  // The first sentence is about the take, and the last about what follows from it.
  const sentences = caption.split(/(?<=\.) /);
  const told = upTo === "leave" ? 1 : Math.max(1, sentences.length - 1);
  return { caption: sentences.slice(0, told).join(" "), end: end - changes.length + done };
}

/**
 * A function from a moment to its frame. It moves one frame forwards or back, so a step costs as much
 * on a large map as on a small one. Past the end of a film, it gives the last frame.
 * @param {Film} film
 * @returns {(moment: Moment) => Frame}
 */
function replayOf(film) {
  const size = film.map.length * widthOf(film);
  const joins = film.changes.filter((change) => change.kind === "join");
  /** @type {Frame} */
  const frame = {
    caption: "",
    current: null,
    paints: [],
    cells: new Array(size).fill(undefined),
    copies: new Int32Array(size),
    changed: [],
    frontier: new Map(),
    path: [],
    taken: 0,
  };
  /** For each change that has happened, what its cell showed before. @type {(Look | undefined)[]} */
  const earlier = [];
  const timesTaken = new Int32Array(size);
  let entries = 0;

  /** @param {Change} change @param {1 | -1} way Forwards, or back. */
  function apply(change, way) {
    const index = indexOf(film, (change.kind === "leave" ? joins[change.entry] : change).cell);
    const before = frame.cells[index];
    frame.changed.push(index);
    if (way > 0) earlier.push(before);
    if (change.kind === "paint") {
      frame.cells[index] = change;
      if (way > 0) frame.paints.push(change);
      else frame.paints.pop();
      if (change.mark === "path" && way > 0) frame.path.push(change.cell);
      else if (change.mark === "path") frame.path.pop();
      if (change.mark !== "waiting") {
        frame.taken -= Math.sign(timesTaken[index]);
        frame.taken += Math.sign((timesTaken[index] += way));
      }
    } else {
      const entry = change.kind === "leave" ? change.entry : way > 0 ? entries++ : --entries;
      const growth = change.kind === "join" ? way : -way;
      // A cell that waits already goes on showing its lowest priority.
      const { cell, priority } = joins[entry];
      const isOutbid = frame.copies[index] > 0 && (before?.priority ?? Infinity) <= (priority ?? 0);
      if (change.kind === "join" && !isOutbid) frame.cells[index] = { cell, mark: "waiting", priority };
      frame.copies[index] += growth;
      if (growth > 0) frame.frontier.set(entry, joins[entry]);
      else frame.frontier.delete(entry);
    }
    if (way < 0) frame.cells[index] = earlier.pop();
  }

  return (moment) => {
    const step = Math.min(moment.step, film.steps.length - 1);
    const { caption, end } = cutAt(film, step, moment.upTo);
    frame.changed = [];
    while (earlier.length < end) apply(film.changes[earlier.length], 1);
    while (earlier.length > end) apply(film.changes[earlier.length - 1], -1);
    return Object.assign(frame, { caption, current: film.steps[step].current });
  };
}

/** One frame by itself. @param {Film} film @param {Moment} moment */
function frameAt(film, moment) {
  return replayOf(film)(moment);
}
