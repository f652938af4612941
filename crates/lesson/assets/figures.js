// Brings the page's figures to life from the films that are stored in it.

/**
 * @typedef {object} Figure
 * @property {"map" | "graph" | "line"} scene
 * @property {number[]} films Their places in the list of films. Two films race.
 * @property {number} pace
 * @property {boolean} early Each step is shown before its neighbours join.
 * @property {string} slider What a step of the film is called.
 * @property {string} note What its numbers mean, if it has any.
 * @property {[cue: string, text: string][]} code
 *
 * @typedef {{figures: Record<string, Figure>, films: Film[]}} Recorded
 */

/**
 * @param {HTMLElement} element
 * @param {Figure} figure
 * @param {Film[]} films
 */
function mount(element, { scene, pace, slider, code, note, early }, films) {
  const pseudocode = code.length > 0 ? pseudocodeOf(code) : null;
  const stage = html("div", {
    class: films.length > 1 ? "stage race" : pseudocode ? "stage coded" : "stage",
  });
  const lanes = films.map((film) => {
    const picture = { map: boardOf, graph: graphOf, line: lineOf }[scene](film);
    const counts = scene === "map" ? [countsOf(film)] : [];
    const frontier = pseudocode ? [frontierOf(film)] : [];
    const caption = html("p", { class: "caption" });
    const title = films.length > 1 ? [html("b", { class: "runner" }, film.title)] : [];
    stage.append(
      html("div", { class: "lane" }, ...title, picture.element, ...counts.map((it) => it.element), caption),
    );
    if (pseudocode) stage.append(html("div", { class: "beside" }, pseudocode.element, frontier[0].element));
    return { film, caption, drawings: [picture, ...counts, ...frontier] };
  });
  element.append(stage, ...(scene === "map" ? [legendOf(films)] : []));
  if (note) element.append(html("p", { class: "note" }, note));

  const moments = momentsOf(films, pseudocode !== null, early);
  const last = moments.length - 1;
  // As in the terminal, the steps that only draw the path are not counted.
  const searched = Math.max(...films.map((film) => film.steps.findLastIndex((step) => step.current)));
  const steps = scene === "map" && searched > 0 ? searched : moments[last].step;
  /** @param {number} index */
  function show(index) {
    const moment = moments[index];
    for (const { film, caption, drawings } of lanes) {
      const frame = frameAt(film, moment);
      for (const drawing of drawings) drawing.draw(frame);
      caption.textContent = frame.caption;
    }
    pseudocode?.light(moment.cue);
    return moment.step > steps ? "The path" : `${slider} ${moment.step} of ${steps}`;
  }
  playerOf(element, { last, pace, label: slider, show });
}

/** @type {Recorded} */
const recorded = JSON.parse(document.getElementById("recorded")?.textContent ?? "");
for (const element of document.querySelectorAll("figure")) {
  const figure = recorded.figures[element.dataset.figure ?? ""];
  mount(
    element,
    figure,
    figure.films.map((index) => recorded.films[index]),
  );
}
document.querySelectorAll(".still").forEach((element, index) => {
  const film = recorded.films[index];
  const board = boardOf(film);
  board.draw(frameAt(film, { step: Infinity }));
  element.append(board.element);
});
