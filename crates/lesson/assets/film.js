// Replays the visualizer's films. Nothing here searches: every change was recorded.
/* exported momentsOf, frameAt, nameOf, tileAt */

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {"waiting" | "reached" | "trail" | "path"} Mark
 * @typedef {{cell: Cell, mark: Mark, number?: number, from?: Cell}} Paint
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
 * @property {boolean} [early] The step's cell is taken, but its neighbours have not joined yet.
 * @property {string} [cue] Which lines of the pseudocode are lit.
 *
 * @typedef {object} Frame
 * @property {string} caption
 * @property {Cell | null} current
 * @property {Paint[]} paints Those made so far, in order.
 * @property {Map<string, Paint>} cells What each cell shows, by its name.
 * @property {Map<number, Join>} frontier By entry number, oldest first.
 * @property {Cell[]} path
 * @property {number} taken
 */

/** @param {Cell} cell */
function nameOf([row, col]) {
  return `(${row},${col})`;
}

/** @param {Film} film @param {Cell} cell */
function tileAt(film, [row, col]) {
  return [...film.map[row]][col];
}

/** @param {Film} film @param {number} step */
function changesIn(film, step) {
  return film.changes.slice(film.steps[step - 1]?.end ?? 0, film.steps[step].end);
}

/** What a step changes once its cell is taken. @param {Film} film @param {number} step */
function afterTake(film, step) {
  const changes = changesIn(film, step);
  return changes.slice(changes.findIndex((change) => change.kind === "paint") + 1);
}

/**
 * Past the end of a film, this is its last frame.
 * @param {Film} film
 * @param {Moment} moment
 * @returns {Frame}
 */
function frameAt(film, moment) {
  const step = Math.min(moment.step, film.steps.length - 1);
  const { caption, current } = film.steps[step];
  const joins = moment.early && current ? afterTake(film, step).length : 0;
  /** @type {Frame} */
  const frame = { caption, current, paints: [], cells: new Map(), frontier: new Map(), path: [], taken: 0 };
  let entries = 0;
  for (const change of film.changes.slice(0, film.steps[step].end - joins)) {
    if (change.kind === "leave") {
      frame.frontier.delete(change.entry);
    } else if (change.kind === "join") {
      frame.frontier.set(entries++, change);
      frame.cells.set(nameOf(change.cell), { cell: change.cell, mark: "waiting" });
    } else {
      frame.paints.push(change);
      frame.cells.set(nameOf(change.cell), change);
      if (change.mark === "path") frame.path.push(change.cell);
    }
  }
  const taken = frame.paints.filter((paint) => paint.mark !== "waiting");
  frame.taken = new Set(taken.map((paint) => nameOf(paint.cell))).size;
  return frame;
}

/**
 * Where the player stops: at each step, or beside pseudocode, at each line that a step carries out.
 * @param {Film[]} films
 * @param {boolean} byLine
 * @param {boolean} early
 * @returns {Moment[]}
 */
function momentsOf(films, byLine, early) {
  if (byLine) return films[0].steps.flatMap((_, step) => linesOf(films[0], step));
  return Array.from({ length: Math.max(...films.map((film) => film.steps.length)) }, (_, step) => ({
    step,
    early,
  }));
}

/**
 * @param {Film} film
 * @param {number} step
 * @returns {Moment[]}
 */
function linesOf(film, step) {
  if (step === 0) return [{ step, cue: "start" }];
  const { current } = film.steps[step];
  const paint = changesIn(film, step).find((change) => change.kind === "paint");
  if (!paint || !current || paint.mark === "path") return [{ step, cue: "path" }];
  const atGoal = film.goal !== null && nameOf(current) === nameOf(film.goal);
  if (paint.mark === "trail") return [{ step, cue: atGoal ? "goal" : "enter" }];
  if (nameOf(paint.cell) !== nameOf(current)) return [{ step, cue: "return" }];
  const take = { step, early: true, cue: "take" };
  if (atGoal) return [take, { step, cue: "goal" }];
  return [take, { step, cue: afterTake(film, step).length > 0 ? "push" : "look" }];
}
