// Where the player stops: at each step, or beside pseudocode, at each line that a step carries out.
/* exported momentsOf */

/**
 * @param {Film[]} films
 * @param {string[]} cues Those of the pseudocode, if there is any.
 * @param {boolean} early
 * @returns {Moment[]}
 */
function momentsOf(films, cues, early) {
  if (cues.length > 0) return films[0].steps.flatMap((_, step) => linesOf(films[0], step, cues));
  const length = Math.max(...films.map((film) => film.steps.length));
  return Array.from({ length }, (_, step) => (early ? { step, upTo: "paint" } : { step }));
}

/**
 * @param {Film} film
 * @param {number} step
 * @param {string[]} cues
 * @returns {Moment[]}
 */
function linesOf(film, step, cues) {
  if (step === 0) return [{ step, cue: "start" }];
  const { current } = film.steps[step];
  const changes = changesIn(film, step);
  const paint = changes.find((change) => change.kind === "paint");
  /** @type {Moment} */
  const take = { step, upTo: "leave", cue: "take" };
  if (current && !paint && changes.length > 0) return [take, { step, cue: "guard" }];
  if (!paint || !current || paint.mark === "path") return [{ step, cue: "path" }];
  const atGoal = film.goal !== null && nameOf(current) === nameOf(film.goal);
  if (paint.mark === "trail") return [{ step, cue: atGoal ? "goal" : "enter" }];
  if (nameOf(paint.cell) !== nameOf(current)) return [{ step, cue: "return" }];
  /** @type {Moment[]} */
  const taking = cues.includes("finish")
    ? [take, { step, upTo: "paint", cue: "finish" }]
    : [{ step, upTo: "paint", cue: "take" }];
  const pushes = changes.some((change) => change.kind === "join");
  return [...taking, { step, cue: atGoal ? "goal" : pushes ? "push" : "look" }];
}
