// Films whose tiles are letters: a graph being built, and a stack or a queue at work.
/* exported graphOf, lineOf */

/**
 * Each paint adds a node or, if it comes from another node, an edge.
 * @param {Film} film
 * @returns {Drawing}
 */
function graphOf(film) {
  const SPACING = 44;
  const RADIUS = 21;
  /** @param {Cell} cell */
  const place = ([row, col]) => ({ x: col * SPACING + 26, y: row * SPACING + 26 });
  const corner = place([film.map.length - 1, film.map[0].length - 1]);
  const picture = svg("svg", {
    class: "graph",
    role: "img",
    viewBox: `0 0 ${corner.x + 26} ${corner.y + 26}`,
  });
  const lists = html("ul", { class: "lists" });
  /** Each node once, in the order added. @param {Frame} frame */
  const nodesOf = (frame) => new Map(frame.paints.map(({ cell }) => [nameOf(cell), cell]));
  lists.style.setProperty("--rows", String(nodesOf(frameAt(film, { step: Infinity })).size));

  /** @param {Frame} frame */
  function draw(frame) {
    const edges = frame.paints.flatMap(({ cell, from }) => (from ? [[from, cell]] : []));
    const fresh = frame.current ? (edges.at(-1) ?? [frame.current]).map(nameOf) : [];
    const lines = edges.map((edge, index) => {
      const [from, to] = edge.map(place);
      const isFresh = fresh.length > 0 && index === edges.length - 1;
      return svg("line", { class: isFresh ? "fresh" : "", x1: from.x, y1: from.y, x2: to.x, y2: to.y });
    });
    picture.replaceChildren(...lines);
    picture.ariaLabel = `A graph of ${nodesOf(frame).size} nodes and ${edges.length} edges`;
    lists.replaceChildren();
    for (const [name, cell] of nodesOf(frame)) {
      const { x, y } = place(cell);
      const attributes = { class: fresh.includes(name) ? "fresh" : "" };
      const letter = tileAt(film, cell);
      picture.append(
        svg("g", attributes, svg("circle", { cx: x, cy: y, r: RADIUS }), svg("text", { x, y }, letter)),
      );
      const touching = edges.filter((edge) => edge.map(nameOf).includes(name));
      const others = touching.flat().filter((end) => nameOf(end) !== name);
      const list = others.map((other) => tileAt(film, other)).sort();
      lists.append(html("li", attributes, html("b", {}, letter), `: [${list.join(", ")}]`));
    }
  }
  return { element: html("div", { class: "diagram" }, picture, lists), draw };
}

/**
 * The frontier as a row of boxes. Whatever has left it has been painted.
 * @param {Film} film
 * @returns {Drawing}
 */
function lineOf(film) {
  const isStack = film.rule === "newest";
  const held = html("ol", { class: isStack ? "boxes stack" : "boxes queue", "aria-label": film.title });
  held.style.setProperty(
    "--room",
    String(Math.max(...film.steps.map((_, step) => frameAt(film, { step }).frontier.size))),
  );
  const gone = html("ol", { class: "boxes gone" });
  const [front, back] = isStack ? ["bottom", "top: in and out ⇅"] : ["← front: out", "← back: in"];
  const ends = html("div", { class: "ends" }, html("span", {}, front), html("span", {}, back));
  const element = html(
    "div",
    { class: "diagram" },
    html("div", { class: isStack ? "holder upright" : "holder" }, held, ends),
    html("div", { class: "came-out" }, html("span", {}, "Came out, in order"), gone),
  );

  /** @param {Frame} frame */
  function draw(frame) {
    const current = frame.current && nameOf(frame.current);
    /** @param {{cell: Cell}} item */
    const box = ({ cell }) =>
      html("li", { class: nameOf(cell) === current ? "fresh" : "" }, tileAt(film, cell));
    held.replaceChildren(...[...frame.frontier].sort(([a], [b]) => a - b).map(([, entry]) => box(entry)));
    gone.replaceChildren(...frame.paints.map(box));
  }
  return { element, draw };
}
