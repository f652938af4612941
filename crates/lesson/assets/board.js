// Draws a frame of a film on its map. Every mark has a shape of its own, as well as a colour.
/* exported boardOf, legendOf */

/** @typedef {{element: Element, draw: (frame: Frame) => void}} Drawing */

/** The side of a cell, in the picture's own units. */
const SIDE = 24;

/** @type {Record<string, string>} */
const GROUND = { "~": "mud", "^": "hill" };

/** @param {Cell} cell */
function centreOf([row, col]) {
  return `${(col + 0.5) * SIDE} ${(row + 0.5) * SIDE}`;
}

/** @param {string} classes @param {Cell} cell @param {SVGElement[]} labels */
function tileOf(classes, [row, col], ...labels) {
  const square = svg("rect", { x: 1.5, y: 1.5, width: SIDE - 3, height: SIDE - 3, rx: 4 });
  return svg("g", { class: classes, transform: `translate(${col * SIDE} ${row * SIDE})` }, square, ...labels);
}

/** @param {Cell} cell @param {string} text */
function labelOf([row, col], text) {
  return svg("text", { x: (col + 0.5) * SIDE, y: (row + 0.5) * SIDE }, text);
}

/** @param {Film} film */
function hasNumbers(film) {
  return film.changes.some((change) => change.kind === "paint" && change.number !== undefined);
}

/** Only a whole number fits on a waiting cell. @param {Film} film */
function hasWholePriorities(film) {
  return film.changes.every((change) => change.kind !== "join" || Number.isInteger(change.priority));
}

/**
 * @param {Film} film
 * @returns {Drawing}
 */
function boardOf(film) {
  const isNumbered = hasNumbers(film);
  const showsPriority = hasWholePriorities(film);
  /** @type {{name: string, ground: string, tile: SVGElement, label: SVGElement}[]} */
  const squares = [];
  let walls = "";
  for (const [row, line] of film.map.entries()) {
    for (const [col, symbol] of [...line].entries()) {
      const name = nameOf([row, col]);
      if (symbol === "#") {
        walls += `M${col * SIDE} ${row * SIDE}h${SIDE}v${SIDE}h${-SIDE}z`;
        continue;
      }
      const tile = tileOf(`tile ${GROUND[symbol] ?? ""}`, [row, col]);
      tile.dataset.cell = name;
      squares.push({ name, ground: symbol in GROUND ? symbol : "", tile, label: labelOf([row, col], "") });
    }
  }
  const links = svg("path", { class: "links" });
  const route = svg("path", { class: isNumbered ? "route wide" : "route" });
  const ring = tileOf("current", [0, 0]);
  const goalLabel = labelOf([0, 0], "G");
  const flags = film.starts.map((cell) => tileOf("flag start", cell, labelOf([0, 0], "S")));
  if (film.goal) flags.push(tileOf("flag goal", film.goal, goalLabel));
  const element = svg(
    "svg",
    {
      class: "board",
      role: "img",
      viewBox: `0 0 ${[...film.map[0]].length * SIDE} ${film.map.length * SIDE}`,
    },
    svg("path", { class: "walls", d: walls }),
    ...squares.map((square) => square.tile),
    links,
    route,
    ...squares.map((square) => square.label),
    ...flags,
    ring,
  );

  /** @param {Frame} frame */
  function draw(frame) {
    const priorities = new Map(
      [...frame.frontier.values()].map((entry) => [nameOf(entry.cell), entry.priority]),
    );
    for (const { name, ground, tile, label } of squares) {
      const paint = frame.cells.get(name);
      const waitsAt = showsPriority ? priorities.get(name) : "?";
      tile.dataset.mark = label.dataset.mark = paint?.mark ?? "";
      const isHot = film.heat !== null && paint?.number !== undefined;
      tile.classList.toggle("hot", isHot);
      tile.style.setProperty("--heat", String(Math.min(1, (paint?.number ?? 0) / (film.heat || 1))));
      const reached = paint?.mark === "path" ? "" : "•";
      label.classList.toggle("ground", !paint);
      label.textContent = String(
        paint?.mark === "waiting" ? waitsAt : paint ? (paint.number ?? reached) : ground,
      );
    }
    const linked = frame.paints.flatMap(({ cell, from }) =>
      from ? [`M${centreOf(from)}L${centreOf(cell)}`] : [],
    );
    links.setAttribute("d", isNumbered ? "" : linked.join(""));
    route.setAttribute(
      "d",
      frame.path.map((cell, index) => `${index ? "L" : "M"}${centreOf(cell)}`).join(""),
    );
    if (film.goal) goalLabel.textContent = String(frame.cells.get(nameOf(film.goal))?.number ?? "G");
    ring.style.visibility = frame.current ? "visible" : "hidden";
    const [row, col] = frame.current ?? [0, 0];
    ring.setAttribute("transform", `translate(${col * SIDE} ${row * SIDE})`);
    element.ariaLabel = `Map for ${film.title}. ${frame.caption}`;
  }
  return { element, draw };
}

/**
 * The key to the marks that these films use.
 * @param {Film[]} films
 */
function legendOf(films) {
  const paints = films.flatMap((film) => film.changes.filter((change) => change.kind === "paint"));
  const marks = new Set(paints.map((paint) => paint.mark));
  const [{ rule, heat, goal, prices, steps }] = films;
  const isDoneNumbered = paints.some((paint) => paint.mark === "reached" && paint.number !== undefined);
  const done = isDoneNumbered ? "7" : "•";
  /** @type {[shown: boolean, classes: string, mark: string, text: string, meaning: string][]} */
  const keys = [
    [true, "flag start", "", "S", "start"],
    [goal !== null, "flag goal", "", "G", "goal"],
    [steps.some((step) => step.current), "current", "", "", "current"],
    [rule !== null, "tile", "waiting", films.every(hasWholePriorities) ? "9" : "?", "waiting"],
    [marks.has("trail"), "tile", "trail", "7", "open call, with its depth"],
    [marks.has("reached"), heat === null ? "tile" : "tile hot", "reached", done, rule ? "taken" : "reached"],
    [marks.has("path"), "key-route", "", "", "path"],
  ];
  for (const [symbol, price] of prices) {
    keys.push([symbol in GROUND, `tile ${GROUND[symbol]}`, "", symbol, `${GROUND[symbol]} ${price}`]);
  }
  const items = keys.flatMap(([shown, classes, mark, text, meaning]) => {
    const tile = tileOf(classes, [0, 0], labelOf([0, 0], text));
    tile.dataset.mark = mark;
    const sample = svg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" }, tile);
    return shown ? [html("li", {}, sample, meaning)] : [];
  });
  return html("ul", { class: "legend" }, ...items);
}
