// The theme switch, the table of contents and the cue on wide blocks. The page reads well without them.

/** A projector often needs the other theme than the laptop beside it. */
function wireThemeSwitch() {
  const button = document.getElementById("theme");
  if (!button) return;
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const other = () =>
    (root.dataset.theme ?? (system.matches ? "dark" : "light")) === "dark" ? "light" : "dark";
  const relabel = () => (button.textContent = other() === "dark" ? "Dark theme" : "Light theme");
  try {
    const saved = sessionStorage.getItem("theme");
    if (saved) root.dataset.theme = saved;
  } catch {
    // Some browsers give files no storage; the choice then lasts for one page.
  }
  button.addEventListener("click", () => {
    root.dataset.theme = other();
    relabel();
    try {
      sessionStorage.setItem("theme", root.dataset.theme);
    } catch {
      // As above.
    }
  });
  system.addEventListener("change", relabel);
  relabel();
  button.hidden = false;
}

/** Opens the contents where there is room beside the text, and marks the section being read. */
function wireContents() {
  const contents = document.querySelector(".contents details");
  if (!(contents instanceof HTMLDetailsElement)) return;
  const roomy = matchMedia("(min-width: 64em)");
  const fit = () => (contents.open = roomy.matches);
  roomy.addEventListener("change", fit);
  fit();

  const links = [...contents.querySelectorAll("a")];
  const mark = () => {
    const current = links.findLast((link) => {
      const heading = document.getElementById(decodeURIComponent(link.hash.slice(1)));
      return heading && heading.getBoundingClientRect().top < innerHeight / 3;
    });
    for (const link of links) link.ariaCurrent = link === current ? "location" : null;
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
}

/** A phone shows no scroll bar, so a block that is cut off at the side says so. */
function wireScrollCues() {
  const observer = new ResizeObserver((entries) => {
    // The cue changes the block's height, which an observer may not do until the next frame.
    requestAnimationFrame(() => {
      for (const { target } of entries) {
        const scrolls = target.classList.toggle("scrolls", target.scrollWidth > target.clientWidth + 1);
        if (scrolls) target.setAttribute("tabindex", "0");
      }
    });
  });
  for (const block of document.querySelectorAll("pre, .table, .formula, .long-formula"))
    observer.observe(block);
}

wireThemeSwitch();
wireContents();
wireScrollCues();
