"""The pages made from the app's own words: the gallery of views and the outline of the lessons."""

import re
import textwrap

from gradlab.files.lessons import SHIPPED, load_lesson, shipped_path
from gradlab.study.lessons.chapters import chapters, kind_of
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.scene.view_names import VIEW_GROUPS, VIEW_NAMES

_WIDTH = 120

_ABOUT_THE_VIEWS = """\
A card can show any of these {count} views. In the app, click a card's title to choose its view, and click
the card's **?** to read the same explanation as here. Each picture below shows an example, while the app
draws the view for your own points. The name in `code` is the one that `gradlab export --card` and lesson
files use. The [glossary](glossary.md) explains the terms."""

_ABOUT_THE_COURSE = """\
These lessons come with gradlab. Open one from the **Lessons** menu, press PageDown to go on, and press G to
jump to a slide. Every slide is in English and in Italian, and **View → Language** switches between them.
A recap sums up its chapter, and K skips the optional slides. You can also
[change a lesson or write your own](lessons.md)."""


def _plain(text: str) -> str:
    """Keep Markdown from reading the star of w* as emphasis, or a bar as the edge of a table's cell."""
    return re.sub(r"([*|_<])", r"\\\1", text)


def _paragraph(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False)


def _link(heading: str) -> str:
    anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    return f"[{heading}](#{anchor})"


def _page(title: str, source: str, blocks: list[str]) -> str:
    notice = f"<!-- `./run manual` writes this page from {source}. Make changes there. -->"
    return "\n\n".join([f"# {title}", notice, *blocks]) + "\n"


def views_page() -> str:
    contents = ["| Group | Views |", "|---|---|"]
    entries = []
    for group, views in VIEW_GROUPS.items():
        contents.append(f"| {group} | {' · '.join(_link(view.title) for view in views.values())} |")
        entries.append(f"## {group}")
        for name, view in views.items():
            entries += [
                f"### {view.title}",
                _paragraph(f"{_plain(view.summary)} (`{name}`)"),
                f"![An example of the view “{view.title}”](images/views/{name}.png)",
                _paragraph(_plain(view.reading)),
            ]
    about = _paragraph(_ABOUT_THE_VIEWS.format(count=len(VIEW_NAMES)))
    return _page("The views", "gradlab/study/scene/view_names/", [about, "\n".join(contents), *entries])


def _slides(lesson: Lesson, indices: range) -> str:
    rows = ["| Slide | English | Italiano | |", "|---|---|---|---|"]
    for index in indices:
        step = lesson.steps[index]
        cells = (str(index + 1), _plain(step.title["en"]), _plain(step.title["it"]), kind_of(step))
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


def _outline(lesson: Lesson) -> list[str]:
    parts = chapters(lesson)
    before_any_chapter = range(parts[0].slides.start if parts else len(lesson.steps))
    blocks = [_slides(lesson, before_any_chapter)] if before_any_chapter else []
    for chapter in parts:
        italian = lesson.steps[chapter.slides.start].chapter["it"]
        blocks += [f"### {chapter.name} (*{italian}*)", _slides(lesson, chapter.slides)]
    return blocks


def course_page() -> str:
    contents = ["| Lesson | Italiano | Slides |", "|---|---|---|"]
    outlines = []
    for name, title in SHIPPED.items():
        lesson = load_lesson(shipped_path(name))
        contents.append(f"| {_link(title)} | {lesson.title['it']} | {len(lesson.steps)} |")
        outlines += [f"## {title}", *_outline(lesson)]
    blocks = [_paragraph(_ABOUT_THE_COURSE), "\n".join(contents), *outlines]
    return _page("The course", "resources/lessons/", blocks)


PAGES = {"views.md": views_page, "course.md": course_page}
