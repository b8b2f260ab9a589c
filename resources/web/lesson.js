// A lesson's page. A slide has clicks, and a click has moments: one, or several if it plays a run.

const { data: { slides, passages }, showBoard } = await openPage();
const part = (id) => document.getElementById(id);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
// `lesson.css` has the same condition.
const phone = matchMedia("(orientation: portrait) and (max-width: 500px)");
const FADE_MILLISECONDS = 400;
const SWIPE_PIXELS = 60;
// A formula that is too wide shrinks no further than this, and then scrolls sideways.
const LEAST_SHRINK = 0.7;

let slide = 0;
let click = 0;
let moment = 0;
let timer = null;
const moments = () => slides[slide].clicks[click];
const lastClick = (index) => slides[index].clicks.length - 1;

// Only the passages that differ are replaced, so a screen reader reads just the new ones.
function showWords(numbers) {
  const words = part("words");
  while (words.children.length > numbers.length) words.lastElementChild.remove();
  numbers.forEach((number, place) => {
    const holder = words.children[place] ?? words.appendChild(document.createElement("div"));
    if (holder.dataset.passage === String(number)) return;
    holder.dataset.passage = number;
    holder.innerHTML = passages[number];
  });
  fitFormulas();
}

// A derivation first gives up its alignment, and then any line that is still too wide shrinks.
function fitFormulas() {
  const lines = [...document.querySelectorAll(".displayed > span")];
  const room = (line) => line.parentElement.clientWidth / line.offsetWidth;
  part("words").classList.remove("narrow");
  for (const line of lines) line.style.fontSize = "";
  part("words").classList.toggle("narrow", lines.some((line) => line.matches(":has(.indent)") && room(line) < 1));
  for (const line of lines.filter((line) => room(line) < 1)) {
    line.style.fontSize = `${Math.max(0.95 * room(line), LEAST_SHRINK)}em`;
  }
}

function showMoment(number) {
  moment = number;
  const { board, phoneBoard, words, verdict, step } = moments()[moment];
  showBoard(part("board"), phone.matches ? phoneBoard : board);
  showWords(words);
  part("verdict").hidden = !verdict;
  if (verdict) {
    const bar = part("verdict");
    [bar.dataset.tone, bar.firstChild.textContent, bar.lastChild.textContent] = verdict;
  }
  part("scrubber").value = moment;
  part("scrubber").setAttribute("aria-valuetext", step);
  part("step").textContent = step;
}

function pause() {
  clearTimeout(timer);
  timer = null;
  part("play").textContent = part("play").dataset.play;
  part("words").ariaBusy = false;
}

function playFrom(number) {
  showMoment(number);
  const [now, next] = moments().slice(number);
  if (!next) return pause();
  part("play").textContent = part("play").dataset.pause;
  part("words").ariaBusy = true;
  timer = setTimeout(playFrom, 1000 * (next.seconds - now.seconds), number + 1);
}

function fadeOutOldPicture() {
  document.querySelector(".leaving")?.remove();
  if (reducedMotion.matches || !part("board").firstChild) return;
  const old = part("board").cloneNode(true);
  old.removeAttribute("id");
  old.classList.add("leaving");
  old.ariaHidden = true;
  part("screen").append(old);
  old.animate({ opacity: [1, 0] }, FADE_MILLISECONDS).onfinish = () => old.remove();
}

function showSlide() {
  const shown = slides[slide];
  for (const name of ["place", "chapter", "kind", "title"]) part(name).textContent = shown[name];
  part("panel").classList.toggle("recap", shown.recap);
  part("skip").hidden = shown.skipTo === null;
  part("in-the-app").textContent = shown.inTheApp[Math.min(click, 1)];
  const hasMore = click < lastClick(slide);
  part("next").textContent = part("next").dataset[shown.asks && hasMore && !click ? "reveal" : "next"];
  part("next").disabled = !hasMore && slide === slides.length - 1;
  part("previous").disabled = !slide && !click;
  // The room for a run's controls is kept through the slide, so that the picture holds still.
  part("run").hidden = shown.clicks.every((each) => each.length === 1);
  part("run").style.visibility = moments().length === 1 ? "hidden" : "";
  part("scrubber").max = moments().length - 1;
  part("outline").querySelectorAll("a").forEach((link, index) => (link.ariaCurrent = index === slide));
}

// A run plays only when the reader arrives by Next. Otherwise it is shown as it ends.
function show(toSlide, toClick, playing = false) {
  pause();
  fadeOutOldPicture();
  if (toSlide !== slide) {
    part("words").replaceChildren();
    part("screen").scrollTop = 0;
  }
  [slide, click] = [toSlide, toClick];
  showSlide();
  if (playing && !reducedMotion.matches) playFrom(0);
  else showMoment(moments().length - 1);
  if (!click) part("panel").scrollTop = 0;
  // The framed words are the question, or after a click the new ones.
  part("words").querySelector(".framed")?.scrollIntoView({ block: "nearest" });
}

// Each slide has an entry in the browser's history, which remembers how far its clicks had got.
function go(toSlide, toClick = 0, playing = false) {
  history[toSlide === slide ? "replaceState" : "pushState"]({ click: toClick }, "", `#${toSlide + 1}`);
  show(toSlide, toClick, playing);
}

function followAddress() {
  const number = Number.parseInt(location.hash.slice(1)) || 1;
  const index = Math.min(Math.max(number, 1), slides.length) - 1;
  show(index, Math.min(history.state?.click ?? 0, lastClick(index)));
}

// A phone has no room for the line about the app, so there it follows the slide's words.
function suitTheScreen() {
  (phone.matches ? part("panel") : document.querySelector("footer")).append(part("about-the-app"));
  followAddress();
}

function forward() {
  if (click < lastClick(slide)) go(slide, click + 1, true);
  else if (slide < slides.length - 1) go(slide + 1);
}

function back() {
  if (click) go(slide, click - 1);
  else if (slide) go(slide - 1, lastClick(slide - 1));
}

const KEYS = { ArrowRight: forward, PageDown: forward, " ": forward, ArrowLeft: back, PageUp: back };

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || part("outline").open) return;
  // Space presses the button that has the focus, and the arrows move the scrubber.
  if (event.key === " " && event.target.matches("button, summary")) return;
  if (event.key.startsWith("Arrow") && event.target.matches("input")) return;
  const move = event.key === " " && event.shiftKey ? back : KEYS[event.key];
  if (move) event.preventDefault();
  move?.();
});

// A control that was used with the mouse gives the keys back to the lesson.
addEventListener("click", (event) => {
  if (event.detail && !part("outline").open) document.activeElement.blur();
});

let touched = null;
document.querySelector("main").addEventListener("touchstart", (event) => {
  const line = event.target.closest(".displayed");
  // A finger may instead be pinching, panning an enlarged page, scrubbing, or scrolling a formula.
  const isBusy = event.touches.length > 1 || visualViewport.scale > 1.01 || event.target.matches("input");
  touched = isBusy || line?.scrollWidth > line?.clientWidth ? null : event.touches[0];
  // The picture under the finger may be replaced while a run plays, and then its events reach no parent.
  event.target.addEventListener("touchend", finishSwipe, { once: true });
});

function finishSwipe(event) {
  if (!touched) return;
  const across = event.changedTouches[0].clientX - touched.clientX;
  const down = event.changedTouches[0].clientY - touched.clientY;
  if (Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down))) (across < 0 ? forward : back)();
}

part("next").addEventListener("click", forward);
part("previous").addEventListener("click", back);
part("skip").addEventListener("click", () => go(slides[slide].skipTo));
part("play").addEventListener("click", () => (timer ? pause() : playFrom((moment + 1) % moments().length)));
part("scrubber").addEventListener("input", (event) => {
  pause();
  showMoment(event.target.valueAsNumber);
});
part("place").addEventListener("click", () => {
  part("outline").showModal();
  const current = part("outline").querySelector('[aria-current="true"]');
  current.focus();
  current.scrollIntoView({ block: "center" });
});
part("outline").addEventListener("click", (event) => {
  if (event.target.closest("a, button") || event.target === part("outline")) part("outline").close();
});
addEventListener("popstate", followAddress);
addEventListener("resize", fitFormulas);
phone.addEventListener("change", suitTheScreen);
suitTheScreen();
