// What stands beside a map: its counts, its frontier and its pseudocode.
/* exported countsOf, frontierOf, pseudocodeOf */

/**
 * @param {Film} film
 * @returns {Drawing}
 */
function countsOf(film) {
  const element = html("dl", { class: "counts" });
  const open = [...film.map.join("")].filter((tile) => tile !== "#").length;
  /** @param {Mark} mark */
  const uses = (mark) => film.changes.some((change) => change.kind === "paint" && change.mark === mark);
  const [hasCalls, hasPath] = [uses("trail"), uses("path")];

  /** @param {Frame} frame */
  function draw(frame) {
    const counts = [[film.rule ? "taken" : hasCalls ? "entered" : "reached", `${frame.taken}/${open}`]];
    if (film.rule || hasCalls) counts.push([hasCalls ? "depth" : "waiting", String(frame.frontier.size)]);
    else counts.push(["of the map", `${Math.round((100 * frame.taken) / open)}%`]);
    if (hasPath) counts.push(["path cells", String(frame.path.length || "–")]);
    const items = counts.map(([name, count]) => html("div", {}, html("dt", {}, name), html("dd", {}, count)));
    element.replaceChildren(...items);
  }
  return { element, draw };
}

/**
 * The waiting entries, from the one that the film takes next.
 * @param {Film} film
 * @returns {Drawing}
 */
function frontierOf(film) {
  const MOST_SHOWN = 8;
  const title = { oldest: "oldest first", newest: "newest first", lowest: "lowest first" }[
    film.rule ?? "newest"
  ];
  const list = html("ol");
  const heading = film.rule ? `Frontier, ${title}` : "Open calls, newest first";
  const leaves = film.changes.flatMap((change) => (change.kind === "leave" ? [change.entry] : []));
  const turns = new Map(leaves.map((entry, index) => [entry, index]));
  /** Among equals, the film says which went first. @param {number} entry */
  const turn = (entry) => turns.get(entry) ?? leaves.length;

  /** @param {Frame} frame */
  function draw(frame) {
    const entries = [...frame.frontier].sort(([a], [b]) => a - b);
    if (film.rule === "lowest") {
      entries.sort(
        ([a, left], [b, right]) => (left.priority ?? 0) - (right.priority ?? 0) || turn(a) - turn(b),
      );
    } else if (film.rule !== "oldest") {
      entries.reverse();
    }
    const shown = entries.slice(0, entries.length > MOST_SHOWN ? MOST_SHOWN - 1 : MOST_SHOWN);
    const items = shown.map(([, { cell, priority }]) => {
      const price = typeof priority === "number" ? [html("b", {}, `${Number(priority.toFixed(1))} `)] : [];
      const mark = frame.cells[indexOf(film, cell)]?.mark;
      const isRepeat = film.rule !== null && mark !== "waiting";
      return html(
        "li",
        isRepeat ? { class: "repeat", title: "Already finished" } : {},
        ...price,
        nameOf(cell),
      );
    });
    if (shown.length < entries.length)
      items.push(html("li", { class: "more" }, `+${entries.length - shown.length}`));
    list.replaceChildren(...(items.length ? items : [html("li", { class: "more" }, "empty")]));
  }
  return { element: html("div", { class: "frontier" }, html("span", {}, heading), list), draw };
}

/**
 * @param {[cue: string, text: string][]} code
 * @returns {{element: Element, light: (cue?: string) => void}}
 */
function pseudocodeOf(code) {
  const lines = code.map(([, text]) => {
    const line = html("li", {}, text.trimStart());
    line.style.setProperty("--indent", String(text.length - text.trimStart().length));
    return line;
  });
  return {
    element: html("ol", { class: "pseudocode", "aria-label": "Pseudocode" }, ...lines),
    light(cue) {
      lines.forEach((line, index) => (line.ariaCurrent = code[index][0] === cue ? "step" : null));
    },
  };
}
