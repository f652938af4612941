// The controls of a figure. Nothing moves until someone asks it to.
/* exported playerOf */

const ICONS = {
  back: "M3 2h2v12H3zM14 2v12L6 8z",
  play: "M4 2v12l10-6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  step: "M11 2h2v12h-2zM2 2v12l8-6z",
  enlarge: "M1 1h5v2H3v3H1zM15 1v5h-2V3h-3V1zM1 15v-5h2v3h3v2zM15 15h-5v-2h3v-3h2z",
};
const SPEEDS = [1, 2, 4, 0.5];
/** The most moments a second for someone who has asked for less motion. */
const GENTLE_PACE = 2;
/** A faster film skips moments, since a screen shows no more. */
const MOST_DRAWS = 60;

/** @param {keyof ICONS} icon @param {string} name */
function faceOf(icon, name) {
  const picture = svg(
    "svg",
    { viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: ICONS[icon] }),
  );
  return [picture, html("span", {}, name)];
}

/**
 * @typedef {object} Reel
 * @property {number} last Moments run from 0 to this.
 * @property {number} pace Moments a second.
 * @property {string} label What the slider sets.
 * @property {(moment: number) => string} show Draws a moment, and says where in the film it is.
 */

/**
 * Adds the controls to a figure, and shows its first moment.
 * @param {HTMLElement} figure
 * @param {Reel} reel
 * @returns {Player}
 */
function playerOf(figure, { last, pace, label, show }) {
  const back = html("button", { title: "Back (←)" }, ...faceOf("back", "Back"));
  const play = html("button", { class: "play", title: "Play or pause (Space)" });
  const step = html("button", { title: "Step (→)" }, ...faceOf("step", "Step"));
  const slider = html("input", { type: "range", min: 0, max: last, value: 0, "aria-label": label });
  const place = html("span", { class: "place" });
  const speed = html("button", { class: "speed", title: "Speed" });
  const enlarge = html("button", { title: "Full screen (F)" }, ...faceOf("enlarge", "Full screen"));
  enlarge.className = "enlarge";
  enlarge.hidden = !document.fullscreenEnabled;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let [moment, gear, timer] = [0, 0, 0];

  /** @param {number} wanted @param {boolean} playing */
  function go(wanted, playing = false) {
    clearTimeout(timer);
    moment = Math.max(0, Math.min(last, wanted));
    const stride = Math.ceil((pace * SPEEDS[gear]) / MOST_DRAWS);
    const perSecond = (calm.matches ? Math.min(pace, GENTLE_PACE) : pace / stride) * SPEEDS[gear];
    const wasPlaying = play.hasChildNodes() ? timer !== 0 : undefined;
    timer =
      playing && moment < last ? window.setTimeout(() => go(moment + stride, true), 1000 / perSecond) : 0;
    // Replacing a button's face between a press and its release would lose the click.
    if (wasPlaying !== (timer !== 0)) {
      play.replaceChildren(...(timer ? faceOf("pause", "Pause") : faceOf("play", "Play")));
    }
    // A screen reader should speak each step that is asked for, but not a whole film.
    for (const caption of figure.querySelectorAll(".caption")) caption.ariaLive = timer ? "off" : "polite";
    slider.valueAsNumber = moment;
    slider.ariaValueText = place.textContent = show(moment);
    back.ariaDisabled = String(moment === 0);
    step.ariaDisabled = String(moment === last);
  }

  function changeGear(/** @type {number} */ to) {
    gear = to % SPEEDS.length;
    speed.textContent = `${SPEEDS[gear]}×`;
    speed.ariaLabel = `Speed ${SPEEDS[gear]}×`;
    go(moment, timer !== 0);
  }

  const toggle = () => go(moment === last ? 0 : moment, timer === 0);
  const resize = () => (document.fullscreenElement ? document.exitFullscreen() : figure.requestFullscreen());
  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    ArrowLeft: () => go(moment - 1),
    ArrowRight: () => go(moment + 1),
    Home: () => go(0),
    End: () => go(last),
    " ": toggle,
    f: () => enlarge.hidden || resize(),
  };
  back.addEventListener("click", () => go(moment - 1));
  step.addEventListener("click", () => go(moment + 1));
  play.addEventListener("click", toggle);
  speed.addEventListener("click", () => changeGear(gear + 1));
  enlarge.addEventListener("click", resize);
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  figure.addEventListener("keydown", (event) => {
    const action = keys[event.key];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!action || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  // A button that kept the focus after a click would take the next Space for itself.
  const focus = () => figure.focus({ preventScroll: true });
  figure.addEventListener("click", (event) => {
    if (event.detail > 0) focus();
  });
  figure.addEventListener("fullscreenchange", focus);
  // Once a figure has scrolled away, the keys are the page's again.
  let wasSeen = false;
  new IntersectionObserver((entries) => {
    for (const { isIntersecting } of entries) {
      const focused = document.activeElement;
      if (wasSeen && !isIntersecting && focused instanceof HTMLElement && figure.contains(focused))
        focused.blur();
      wasSeen = isIntersecting;
    }
  }).observe(figure);

  // Paper gets the finished figure, and the screen then gets its place back.
  let beforePrint = 0;
  addEventListener("beforeprint", () => {
    beforePrint = moment;
    go(last);
  });
  addEventListener("afterprint", () => go(beforePrint));

  figure.tabIndex = 0;
  const scrubber = html("div", { class: "scrubber" }, slider, place);
  figure.append(html("div", { class: "controls" }, back, play, step, scrubber, speed, enlarge));
  changeGear(0);
  return {
    figure,
    canStep: (way) => moment !== (way > 0 ? last : 0),
    step: (way) => go(moment + way),
  };
}
