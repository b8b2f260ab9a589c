"""The HTML of a scene's page. `resources/web/scene.js` fills it in."""

from html import escape

from gradlab.text.language import tr


def scene_markup(title: str, slider_title: str | None, *, has_its_file: bool) -> str:
    """The page has a slider only if `slider_title` names one."""
    if has_its_file:
        tip = escape(tr("Download this scene as a file that opens in the gradlab app"))
        file = f'<button id="hand-back" title="{tip}">{escape(tr("Download the scene"))}</button>'
    else:
        file = f"<small>{escape(tr('The scene has too many points for this page to hold its file.'))}</small>"
    slider = f"""<div class="row">
<label for="slider">{escape(slider_title or "")}</label>
<input id="slider" type="range" min="0" autocomplete="off">
<b id="value"></b>
</div>"""
    return f"""<main>
<header><h1>{escape(title)}</h1>{file}</header>
<div id="board" class="board"></div>
<div id="controls">
<div class="row">
<button id="play" class="primary" data-play="{escape(tr("Play"))}" data-pause="{escape(tr("Pause"))}"></button>
<input id="scrubber" type="range" min="0" autocomplete="off" aria-label="{escape(tr("Step of the run"))}">
<span id="readout"><span id="step"></span> <b id="loss"></b></span>
</div>
{slider if slider_title else ""}
</div>
<div id="words">
<div id="verdicts" aria-live="polite"></div>
<p id="facts"></p>
</div>
</main>"""
