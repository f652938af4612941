// Sorts and searches the class's table. Both are kept in the address, so that Back finds its place.
"use strict";
{
  const table = /** @type {HTMLTableElement} */ (document.querySelector("table"));
  const search = /** @type {HTMLInputElement} */ (document.querySelector("input"));
  const count = /** @type {HTMLOutputElement} */ (document.querySelector("output"));
  const headings = [...table.rows[0].cells];
  const rows = [...table.tBodies[0].rows];
  const state = new URLSearchParams(location.hash.slice(1));
  const worstFirst = ["unusable", "failed", "blocked", "not_started", "passed"];

  /** @param {string} text */
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

  /**
   * An exercise's name finds those who have not passed it.
   * @param {HTMLTableRowElement} row
   */
  const words = (row) => {
    const titles = [...row.querySelectorAll("th, .score, .failed")].map((cell) => cell.getAttribute("title"));
    const unpassed = [...row.cells].filter((cell) => cell.matches(".failed, .blocked, .not_started"));
    const exercises = unpassed.map((cell) => headings[cell.cellIndex].textContent);
    return plain([row.textContent, ...titles, ...exercises].join(" "));
  };
  const searched = rows.map(words);

  /**
   * The rows come in the order of their names.
   * @param {number} index
   * @param {number} column
   */
  const rank = (index, column) => {
    const cells = rows[index].cells;
    if (column === 0) return index;
    if (column === 1) return Number(cells[1].textContent);
    return worstFirst.indexOf(cells[column]?.className ?? "unusable");
  };

  const sort = () => {
    const asked = Number(state.get("sort"));
    const column = headings[asked] ? asked : 0;
    const way = state.has("down") ? -1 : 1;
    const order = [...rows.keys()].sort((a, b) => way * (rank(a, column) - rank(b, column)));
    table.tBodies[0].append(...order.map((index) => rows[index]));
    headings.forEach((heading) => heading.removeAttribute("aria-sort"));
    headings[column].setAttribute("aria-sort", way === 1 ? "ascending" : "descending");
  };

  const filter = () => {
    const wanted = plain(search.value).split(/\s+/);
    rows.forEach((row, index) => (row.hidden = !wanted.every((word) => searched[index].includes(word))));
    document.body.classList.toggle("searching", search.value.trim() !== "");
    count.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  };

  const remember = () => history.replaceState(null, "", `#${state}`);

  headings.forEach((heading, column) =>
    heading.addEventListener("click", () => {
      if (heading.getAttribute("aria-sort") === "ascending") state.set("down", "");
      else state.delete("down");
      state.set("sort", String(column));
      remember();
      sort();
    }),
  );
  search.addEventListener("input", () => {
    state.set("search", search.value);
    remember();
    filter();
  });

  // What is folded would be missing on paper.
  /** @type {HTMLDetailsElement[]} */
  let folded = [];
  addEventListener("beforeprint", () => {
    folded = [...document.querySelectorAll("details")].filter((details) => !details.open);
    folded.forEach((details) => (details.open = true));
  });
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));

  search.value = state.get("search") ?? "";
  sort();
  filter();
}
