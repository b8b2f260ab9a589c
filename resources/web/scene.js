// A scene's page. The controls only choose among the stills that gradlab recorded.

const { data, showBoard } = await openPage();
const [board, verdicts, play, scrubber, slider, value, where, loss, facts] = [
  "board", "verdicts", "play", "scrubber", "slider", "value", "step", "loss", "facts",
].map((id) => document.getElementById(id));

// The first steps change the picture most, so they stay on screen longer.
const SLOW_STEPS = 8;
const SLOW_MILLISECONDS = 330;
const FAST_MILLISECONDS = 140;

let position = data.positions[data.own];
// The step that was asked for. It is kept while the slider passes over runs that end sooner.
let wanted = data.opensAtTheEnd ? Infinity : 0;
let timer = null;

const place = () => position.stills.findLastIndex((still) => still.step <= wanted);
const lastPlace = () => position.stills.length - 1;

function showVerdicts(said) {
  // A screen reader speaks at every change, so leave a verdict alone while it stays the same.
  if (verdicts.dataset.said === JSON.stringify(said)) return;
  verdicts.dataset.said = JSON.stringify(said);
  verdicts.replaceChildren();
  for (const [tone, headline, sentence] of said) {
    const verdict = verdicts.appendChild(document.createElement("p"));
    verdict.className = "verdict";
    verdict.dataset.tone = tone;
    verdict.appendChild(document.createElement("b")).textContent = headline;
    verdict.append(" ", sentence);
  }
}

function show() {
  const still = position.stills[place()];
  showBoard(board, still.board);
  showVerdicts(still.verdicts);
  where.textContent = still.where;
  loss.textContent = still.loss;
  facts.textContent = still.facts;
  play.textContent = timer ? play.dataset.pause : play.dataset.play;
  play.hidden = scrubber.hidden = lastPlace() === 0;
  scrubber.max = lastPlace();
  scrubber.value = place();
  scrubber.setAttribute("aria-valuetext", still.where);
  if (slider) {
    slider.max = data.positions.length - 1;
    slider.value = data.positions.indexOf(position);
    slider.setAttribute("aria-valuetext", position.value);
    value.textContent = position.value;
  }
}

function goTo(newPlace) {
  clearTimeout(timer);
  timer = null;
  wanted = position.stills[Math.max(0, Math.min(newPlace, lastPlace()))].step;
  show();
}

function playFrom(newPlace) {
  goTo(newPlace);
  if (place() === lastPlace()) return;
  timer = setTimeout(() => playFrom(place() + 1), wanted < SLOW_STEPS ? SLOW_MILLISECONDS : FAST_MILLISECONDS);
  show();
}

function togglePlay() {
  if (timer) goTo(place());
  else playFrom(place() === lastPlace() ? 0 : place() + 1);
}

const KEYS = {
  " ": togglePlay,
  ArrowLeft: () => goTo(place() - 1),
  ArrowRight: () => goTo(place() + 1),
  Home: () => goTo(0),
  End: () => goTo(lastPlace()),
};

play.addEventListener("click", togglePlay);
scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
slider?.addEventListener("input", () => {
  position = data.positions[slider.valueAsNumber];
  show();
});
document.addEventListener("keydown", (event) => {
  // A button has its own use for Space, and a slider for the other keys.
  const taken = event.target.matches(event.key === " " ? "button" : "input");
  if (taken || !KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});

show();
// The size of the whole page follows the shape of its board.
const main = document.querySelector("main");
const [boardWidth, boardHeight] = position.stills[0].board.size;
main.style.cssText = board.style.cssText;
main.classList.toggle("tall", boardWidth < 2 * boardHeight);
