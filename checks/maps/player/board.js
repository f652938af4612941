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

/** What a tile shows until it is reached: nothing, if it is plain floor. @param {string} symbol */
function groundOf(symbol) {
  return ".SG ".includes(symbol) ? "" : symbol;
}

/** @param {string} symbol */
function groundClassOf(symbol) {
  return `tile ${GROUND[symbol] ?? (groundOf(symbol) && "priced")}`;
}

/** Gives a tile the colour of what its cell shows. @param {SVGElement} tile @param {Film} film @param {Look} [look] */
function colour(tile, film, look) {
  const isGrouped = look?.group !== undefined;
  tile.dataset.mark = look?.mark ?? "";
  tile.classList.toggle("grouped", isGrouped);
  tile.classList.toggle("hot", !isGrouped && film.heat !== null && look?.number !== undefined);
  tile.style.setProperty("--group", String(look?.group ?? 0));
  tile.style.setProperty("--heat", String(Math.min(1, (look?.number ?? 0) / (film.heat || 1))));
}

/** A long number is set smaller, to stay on its cell. @param {SVGElement} label @param {string | number} value */
function write(label, value) {
  const text = String(value);
  label.textContent = text;
  label.style.fontSize = text.length > 2 ? `${30 / text.length}px` : "";
}

/** @param {Cell[]} path */
function lineThrough(path) {
  return path.map((cell, index) => `${index ? "L" : "M"}${centreOf(cell)}`).join("");
}

/**
 * @param {Film} film
 * @returns {Drawing}
 */
function boardOf(film) {
  const isNumbered = hasNumbers(film);
  const showsPriority = hasWholePriorities(film);
  /** @type {Map<number, {ground: string, tile: SVGElement, label: SVGElement}>} */
  const squares = new Map();
  let walls = "";
  for (const [row, line] of film.map.entries()) {
    for (const [col, symbol] of [...line].entries()) {
      if (symbol === "#") {
        walls += `M${col * SIDE} ${row * SIDE}h${SIDE}v${SIDE}h${-SIDE}z`;
        continue;
      }
      const tile = tileOf(groundClassOf(symbol), [row, col]);
      tile.dataset.cell = nameOf([row, col]);
      const label = labelOf([row, col], groundOf(symbol));
      label.classList.add("ground");
      squares.set(indexOf(film, [row, col]), { ground: groundOf(symbol), tile, label });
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
    { class: "board", role: "img", viewBox: `0 0 ${widthOf(film) * SIDE} ${film.map.length * SIDE}` },
    svg("path", { class: "walls", d: walls }),
    ...[...squares.values()].map((square) => square.tile),
    links,
    route,
    ...[...squares.values()].map((square) => square.label),
    ...flags,
    ring,
  );

  /** @param {Frame} frame */
  function draw(frame) {
    for (const index of new Set(frame.changed)) {
      const square = squares.get(index);
      if (!square) continue;
      const { ground, tile, label } = square;
      const look = frame.cells[index];
      const isWaiting = look?.mark === "waiting";
      colour(tile, film, look);
      tile.classList.toggle("twice", isWaiting && frame.copies[index] > 1);
      label.dataset.mark = look?.mark ?? "";
      label.classList.toggle("ground", !look);
      const waitsAt = (showsPriority ? look?.priority : null) ?? "?";
      const reached = look?.mark === "path" ? "" : "•";
      write(label, isWaiting ? waitsAt : look ? (look.number ?? reached) : ground);
    }
    const linked = (isNumbered ? [] : frame.paints).flatMap(({ cell, from }) =>
      from ? [`M${centreOf(from)}L${centreOf(cell)}`] : [],
    );
    links.setAttribute("d", linked.join(""));
    route.setAttribute("d", lineThrough(frame.path));
    if (film.goal) write(goalLabel, frame.cells[indexOf(film, film.goal)]?.number ?? "G");
    ring.style.visibility = frame.current ? "visible" : "hidden";
    const [row, col] = frame.current ?? [0, 0];
    ring.setAttribute("transform", `translate(${col * SIDE} ${row * SIDE})`);
    element.ariaLabel = `Map for ${film.title}. ${frame.caption}`;
  }
  return { element, draw };
}

/** Whether some cell joins the frontier while it is still there. @param {Film} film */
function hasRepeats(film) {
  const replay = replayOf(film);
  return film.steps.some((_, step) => {
    const { changed, copies } = replay({ step });
    return changed.some((index) => copies[index] > 1);
  });
}

/**
 * The key to the marks that these films use.
 * @param {Film[]} films
 * @param {boolean} isLarge Cells are too small to hold text.
 */
function legendOf(films, isLarge) {
  const paints = films.flatMap((film) => film.changes.filter((change) => change.kind === "paint"));
  const marks = new Set(paints.map((paint) => paint.mark));
  const [{ rule, heat, starts, goal, prices, steps }] = films;
  const isDoneNumbered = paints.some((paint) => paint.mark === "reached" && paint.number !== undefined);
  const done = isDoneNumbered ? "7" : "•";
  const isGrouped = paints.some((paint) => paint.group !== undefined);
  const doneClasses = isGrouped ? "tile grouped" : heat === null ? "tile" : "tile hot";
  const doneMeaning = isGrouped ? "reached, in its group's colour" : rule ? "taken" : "reached";
  /** @type {[shown: boolean, classes: string, mark: string, text: string, meaning: string][]} */
  const keys = [
    [starts.length > 0, "flag start", "", "S", "start"],
    [goal !== null, "flag goal", "", "G", "goal"],
    [steps.some((step) => step.current), "current", "", "", "current"],
    [rule !== null, "tile", "waiting", films.every(hasWholePriorities) ? "9" : "?", "waiting"],
    [!isLarge && films.some(hasRepeats), "tile twice", "waiting", "9", "waiting more than once"],
    [marks.has("trail"), "tile", "trail", "7", isLarge ? "open call" : "open call, with its depth"],
    [marks.has("reached"), doneClasses, "reached", done, doneMeaning],
    [marks.has("path"), "key-route", "", "", "path"],
  ];
  for (const [symbol, price] of prices) {
    const meaning = `${GROUND[symbol] ?? `${symbol} costs`} ${price}`;
    keys.push([groundOf(symbol) !== "", groundClassOf(symbol), "", symbol, meaning]);
  }
  const items = keys.flatMap(([shown, classes, mark, text, meaning]) => {
    const tile = tileOf(classes, [0, 0], labelOf([0, 0], isLarge && classes.startsWith("tile") ? "" : text));
    tile.dataset.mark = mark;
    const sample = svg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" }, tile);
    return shown ? [html("li", {}, sample, meaning)] : [];
  });
  return html("ul", { class: "legend" }, ...items);
}
