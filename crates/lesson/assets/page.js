// The theme switch and the table of contents. The page reads well without either.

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

wireThemeSwitch();
wireContents();
