"""The fixed parts of a lesson's web page: its outline, its buttons, and the places that `lesson.js` fills."""

from html import escape

from gradlab.study.lessons.chapters import chapters, kind_of
from gradlab.study.lessons.lesson import Lesson, Step, in_language
from gradlab.text.language import tr


def layout(lesson: Lesson, title: str) -> str:
    """Return the HTML of the page's body."""
    words = {
        "title": title,
        "jump": tr("Jump to a slide"),
        "skip": tr("Skip"),
        "play": tr("Play"),
        "pause": tr("Pause"),
        "step": tr("Step"),
        "previous": tr("Previous"),
        "next": tr("Next"),
        "reveal": tr("Reveal"),
        "download": tr("Download the lesson for the app"),
        "close": tr("Close"),
    }
    return _LAYOUT.format(outline=_outline(lesson), **{name: escape(text) for name, text in words.items()})


def in_the_app(lesson: Lesson, step: Step, *, clicked: bool) -> str:
    """Return the line that says which part of this slide the page cannot do."""
    if step.goal:
        return tr("You solve this challenge in the gradlab app, because the pictures here cannot be changed.")
    if step.is_prediction and not clicked:
        return tr("You can mark your guess only in the gradlab app. Here, make it in your head.")
    if step.is_task and lesson.is_homework:
        return tr("You write your answer in the gradlab app.")
    if set(step.controls) - {"verdict"}:
        return tr("The sliders and other controls of this slide are only in the gradlab app.")
    return tr("To drag points or change settings, open this lesson in the gradlab app.")


def _outline(lesson: Lesson) -> str:
    headings = {chapter.slides.start: chapter.name for chapter in chapters(lesson)}
    lines = []
    for index, step in enumerate(lesson.steps):
        if index in headings:
            lines.append(f"<h3>{escape(headings[index])}</h3>")
        name = escape(f"{index + 1}. {in_language(step.title)}")
        lines.append(f'<a href="#{index + 1}">{name} <span class="kind">{escape(kind_of(step))}</span></a>')
    return "\n".join(lines)


_LAYOUT = """\
<header>
  <h1>{title}</h1>
  <button id="place" title="{jump}" aria-haspopup="dialog"></button>
</header>
<main>
  <article id="panel">
    <div id="signpost">
      <span id="chapter"></span><span id="kind" class="kind"></span><button id="skip" hidden>{skip}</button>
    </div>
    <h2 id="title"></h2>
    <div id="words" aria-live="polite"></div>
  </article>
  <section id="pictures">
    <div id="screen"><div id="board" class="board"></div></div>
    <p id="verdict" class="verdict" hidden><b></b><span></span></p>
    <div id="run" hidden>
      <button id="play" data-play="{play}" data-pause="{pause}"></button>
      <input id="scrubber" type="range" min="0" aria-label="{step}">
      <span id="step"></span>
    </div>
  </section>
</main>
<footer>
  <div id="steering">
    <button id="previous">{previous}</button>
    <button id="next" class="primary" data-next="{next}" data-reveal="{reveal}">{next}</button>
  </div>
  <p id="about-the-app"><span id="in-the-app"></span> <button id="hand-back">{download}</button></p>
</footer>
<dialog id="outline" aria-label="{jump}">
  <div><h2>{title}</h2><button id="close">{close}</button></div>
  <nav>{outline}</nav>
</dialog>"""
