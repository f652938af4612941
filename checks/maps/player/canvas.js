// Draws a large map on a canvas, a pixel a cell, with its flags and its route as shapes on top.
/* exported needsCanvas, canvasOf */

/** Past either of these, a cell has no room for text, and an element for each is slow. */
const MOST_SHAPED = { cells: 1400, side: 60 };
/** The canvas tells this many degrees of heat apart, and this many groups. */
const SHADES = 48;

/** @param {Film[]} films Those of one figure, which share a map. */
function needsCanvas(films) {
  const [rows, cols] = [films[0].map.length, widthOf(films[0])];
  return films.length * rows * cols > MOST_SHAPED.cells || Math.max(rows, cols) > MOST_SHAPED.side;
}

/**
 * The colour that the style sheet gives a tile, as the four bytes of a pixel.
 * @param {SVGElement} tile
 * @param {Element} parent A picture that is in the page.
 */
function pixelOf(tile, parent) {
  parent.append(tile);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = getComputedStyle(tile.children[0]).fill;
  tile.remove();
  context.fillRect(0, 0, 1, 1);
  return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0];
}

/**
 * @param {Film} film
 * @returns {Drawing}
 */
function canvasOf(film) {
  const [rows, cols] = [film.map.length, widthOf(film)];
  const symbols = [...film.map.join("")];
  const canvas = html("canvas", { width: cols, height: rows });
  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  // Flags keep a size that can be seen, however small the cells are.
  const zoom = Math.max(1, Math.max(rows, cols) / 36);
  /** @param {SVGElement} shape @param {Cell} cell @param {number} scale */
  const place = (shape, cell, scale) => {
    const corner = -SIDE / 2;
    shape.setAttribute(
      "transform",
      `translate(${centreOf(cell)}) scale(${scale}) translate(${corner} ${corner})`,
    );
    return shape;
  };
  /** @param {string} classes @param {Cell} cell @param {string} text */
  const flag = (classes, cell, text) => place(tileOf(classes, [0, 0], labelOf([0, 0], text)), cell, zoom);
  const route = svg("path", { class: "route" });
  route.style.strokeWidth = String(SIDE * Math.max(1, zoom / 5));
  const ring = tileOf("current", [0, 0]);
  const shapes = svg(
    "svg",
    { viewBox: `0 0 ${cols * SIDE} ${rows * SIDE}` },
    route,
    ...film.starts.map((cell) => flag("flag start", cell, "S")),
    ...(film.goal ? [flag("flag goal", film.goal, "G")] : []),
    ring,
  );
  const element = html("div", { class: "board large", role: "img" }, canvas, shapes);
  element.style.aspectRatio = `${cols} / ${rows}`;

  /** @type {Map<string | number, number>} */
  const palette = new Map();
  const marks = ["waiting", "reached", "trail", "path"];
  /** @param {number} index @param {Look} [look] */
  function paint(index, look) {
    const heat = Math.min(1, (look?.number ?? 0) / (film.heat || Infinity));
    const shade = look?.group === undefined ? Math.round(heat * SHADES) : -1 - (look.group % SHADES);
    const key = look ? shade * marks.length + marks.indexOf(look.mark) : symbols[index];
    if (!palette.has(key)) {
      const tile = tileOf(key === "#" ? "wall" : groundClassOf(look ? "." : symbols[index]), [0, 0]);
      colour(tile, film, look);
      palette.set(key, pixelOf(tile, shapes));
    }
    pixels[index] = palette.get(key) ?? 0;
  }

  /** @type {Frame | undefined} */
  let shown;
  let routeCells = 0;
  /** @param {Frame} frame */
  function draw(frame) {
    for (const index of palette.size > 0 ? frame.changed : symbols.keys()) paint(index, frame.cells[index]);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    if (routeCells !== frame.path.length) route.setAttribute("d", lineThrough(frame.path));
    [shown, routeCells] = [frame, frame.path.length];
    ring.style.visibility = frame.current ? "visible" : "hidden";
    place(ring, frame.current ?? [0, 0], Math.max(1, zoom * 0.6));
    element.ariaLabel = `Map for ${film.title}. ${frame.caption}`;
  }

  // Pixels do not follow the theme by themselves.
  const recolour = () => {
    palette.clear();
    if (shown) draw(shown);
  };
  new MutationObserver(recolour).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  for (const query of ["(prefers-color-scheme: dark)", "print"])
    matchMedia(query).addEventListener("change", recolour);
  return { element, draw };
}
