"""The HTML of a scene's page. `resources/web/scene.js` fills it in."""

from html import escape

from gradlab.text.language import tr

# In characters. Longer words would push the cards off a laptop's screen.
LONGEST_TITLE = 100
LONGEST_INSTRUCTIONS = 500


def scene_markup(title: str, instructions: str, slider_title: str | None, *, has_its_file: bool) -> str:
    """The page has a slider only if `slider_title` names one."""
    play, pause, scrubber = escape(tr("Play")), escape(tr("Pause")), escape(tr("Step of the run"))
    return f"""<main>
<header><h1>{escape(title)}</h1>{_download() if has_its_file else _no_download()}</header>
{f'<p id="instructions">{escape(instructions)}</p>' if instructions else ""}
<div id="board" class="board"></div>
<div id="controls">
<div class="row">
<button id="play" class="primary" data-play="{play}" data-pause="{pause}"></button>
<input id="scrubber" type="range" min="0" autocomplete="off" aria-label="{scrubber}">
<span id="readout"><span id="step"></span> <b id="loss"></b></span>
</div>
{_slider(slider_title) if slider_title else ""}
</div>
<div id="words">
<div id="verdicts" aria-live="polite"></div>
<p id="facts"></p>
</div>
</main>"""


def _download() -> str:
    label = tr("Download the scene")
    tip = tr("Download this scene as a file that opens in the gradlab app")
    return f'<button id="hand-back" title="{escape(tip)}">{escape(label)}</button>'


def _no_download() -> str:
    reason = tr("The scene has too many points for this page to hold its file.")
    return f"<small>{escape(reason)}</small>"


def _slider(title: str) -> str:
    return f"""<div class="row">
<label for="slider">{escape(title)}</label>
<input id="slider" type="range" min="0" autocomplete="off">
<b id="value"></b>
</div>"""
