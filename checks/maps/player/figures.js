// Brings the page's figures to life from the films that are stored in it.

/**
 * @typedef {object} Figure
 * @property {"map" | "graph" | "line"} scene
 * @property {number[]} films Their places in the list of films. Two films race.
 * @property {number} pace
 * @property {boolean} early Each step is shown before its neighbours join.
 * @property {string} slider What a step of the film is called.
 * @property {string} note What its numbers mean, if it has any.
 * @property {string | null} [verdict] How a race ended.
 * @property {[cue: string, text: string][]} code
 *
 * @typedef {{figures: Record<string, Figure>, films: Film[]}} Recorded
 */

/** On a phone, a racing map that is less wide than this for its height has its words beside it. */
const WIDE_SHAPE = 1.7;

/**
 * @param {HTMLElement} element
 * @param {Figure} figure
 * @param {Film[]} films
 * @returns {Player}
 */
function mount(element, { scene, pace, slider, code, note, early, verdict }, films) {
  const pseudocode = code.length > 0 ? pseudocodeOf(code) : null;
  const isLarge = needsCanvas(films);
  const isAlone = element.parentElement?.className === "film";
  const hasFrontier =
    pseudocode !== null || (isAlone && !isLarge && films.length === 1 && films[0].rule !== null);
  const stage = html("div", {
    class: films.length > 1 ? "stage race" : pseudocode ? "stage coded" : "stage",
  });
  const shape = widthOf(films[0]) / films[0].map.length;
  stage.style.setProperty("--shape", String(shape));
  stage.classList.toggle("squarish", shape < WIDE_SHAPE);
  const lanes = films.map((film) => {
    const picture = { map: isLarge ? canvasOf : boardOf, graph: graphOf, line: lineOf }[scene](film);
    const counts = scene === "map" ? [countsOf(film)] : [];
    const frontier = hasFrontier ? [frontierOf(film)] : [];
    const caption = html("p", { class: "caption" });
    const title = films.length > 1 ? [html("b", { class: "runner" }, film.title)] : [];
    stage.append(
      html("div", { class: "lane" }, ...title, picture.element, ...counts.map((it) => it.element), caption),
    );
    const panels = [...(pseudocode ? [pseudocode] : []), ...frontier].map((it) => it.element);
    if (panels.length > 0) stage.append(html("div", { class: "beside" }, ...panels));
    return { replay: replayOf(film), caption, drawings: [picture, ...counts, ...frontier] };
  });
  const ending = html("p", { class: "verdict" }, verdict ?? "");
  element.append(stage, ...(verdict ? [ending] : []), ...(scene === "map" ? [legendOf(films, isLarge)] : []));
  // The note is about the numbers on the cells, for which a large map has no room.
  if (note && !(isAlone && isLarge)) element.append(html("p", { class: "note" }, note));

  const moments = momentsOf(
    films,
    code.map(([cue]) => cue),
    early,
  );
  const last = moments.length - 1;
  // As in the terminal, the steps that only draw the path are not counted.
  const searched = Math.max(...films.map((film) => film.steps.findLastIndex((step) => step.current)));
  const steps = scene === "map" && searched > 0 ? searched : moments[last].step;
  /** @param {number} index */
  function show(index) {
    const moment = moments[index];
    for (const { replay, caption, drawings } of lanes) {
      const frame = replay(moment);
      for (const drawing of drawings) drawing.draw(frame);
      caption.textContent = frame.caption;
    }
    ending.style.visibility = index === last ? "visible" : "hidden";
    pseudocode?.light(moment.cue);
    return moment.step > steps ? "The path" : `${slider} ${moment.step} of ${steps}`;
  }
  const player = playerOf(element, { last, pace, label: slider, show });
  if (!isAlone) return player;
  // The keys have nothing else to serve on this page, wherever it is clicked.
  const focus = () => element.focus({ preventScroll: true });
  addEventListener("click", (event) => event.detail > 0 && !element.matches(":focus-within") && focus());
  focus();
  return player;
}

/** @type {Recorded} */
const recorded = JSON.parse(document.getElementById("recorded")?.textContent ?? "");
const players = [...document.querySelectorAll("figure")].map((element) => {
  const figure = recorded.figures[element.dataset.figure ?? ""];
  return mount(
    element,
    figure,
    figure.films.map((index) => recorded.films[index]),
  );
});
followClicker(players);
document.querySelectorAll(".still").forEach((element, index) => {
  const film = recorded.films[index];
  const board = needsCanvas([film]) ? canvasOf(film) : boardOf(film);
  element.append(board.element);
  board.draw(frameAt(film, { step: Infinity }));
});
