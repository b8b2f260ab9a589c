"""One HTML file that needs nothing else, and that may ask nothing of the network."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from html import escape

from gradlab.files.web.frames import Frames
from gradlab.resources import resource
from gradlab.text import language
from gradlab.text.language import tr

# The files of the typefaces, with the family and the weight of each.
_FONTS = {
    "GradlabSans-Regular.ttf": ("Gradlab Sans", 400),
    "GradlabSans-Bold.ttf": ("Gradlab Sans", 700),
    "GradlabMono-Regular.ttf": ("Gradlab Mono", 400),
}


@dataclass(frozen=True)
class Attachment:
    """A file for the app, which the page hands back when its element with the id `hand-back` is clicked."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Font:
    family: str
    weight: int
    content: bytes


def page(
    *,
    title: str,
    body: str,
    data: object,
    frames: Frames,
    colours: Mapping[str, str],
    scripts: Sequence[str] = (),
    styles: Sequence[str] = (),
    fonts: Sequence[Font] = (),
    attachment: Attachment | None = None,
) -> bytes:
    """Return the page, in the language in use.

    `body` is HTML, so the caller escapes any text in it. `data` is anything that JSON can hold, and a script
    gets it from `await openPage()`. `scripts` and `styles` name files in `resources/web/`, which follow
    `pictures.js` and `page.css`. Each of the `colours` becomes a CSS variable.
    """
    script = _joined(["pictures.js", *scripts])
    variables = "".join(f"--{name}:{value};" for name, value in colours.items())
    contents = json.dumps({"data": data, **frames.document()}, separators=(",", ":"), allow_nan=False)
    parcels = [_parcel(contents.encode(), 'id="contents"')]
    usual = [Font(*face, resource("fonts", file).read_bytes()) for file, face in _FONTS.items()]
    for font in (*usual, *fonts):
        parcels.append(_parcel(font.content, f'data-family="{font.family}" data-weight="{font.weight}"'))
    if attachment:
        parcels.append(_parcel(attachment.content, f'id="attachment" data-name="{escape(attachment.name)}"'))
    no_script = tr("This page needs JavaScript to show its pictures. Open it in a web browser.")
    lines = [
        "<!doctype html>",
        f'<html lang="{language.current.code}">',
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_policy(script)}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta name="generator" content="gradlab">',
        # Without an icon of its own, a browser asks the server for one.
        '<link rel="icon" href="data:,">',
        f"<title>{escape(title)}</title>",
        _notices(),
        f"<style>:root{{{variables}}}\n{_joined(['page.css', *styles])}</style>",
        f"<body><noscript>{escape(no_script)}</noscript>",
        body,
        *parcels,
        f'<script type="module">{script}</script>',
        "</body></html>\n",
    ]
    return "\n".join(lines).encode("utf-8", "replace")


def _notices() -> str:
    """Each copy of a typeface must carry its licence where a person can read it, so this is not packed."""
    own = "The script and the styles of this page: Copyright (c) 2026 The gradlab authors, MIT licence."
    typefaces = resource("fonts", "LICENSE.txt").read_text(encoding="utf-8")
    return f"<!--\n{own}\n\nThe typefaces that gradlab puts in its pages:\n{typefaces}-->"


def _joined(names: Sequence[str]) -> str:
    return "\n".join(resource("web", name).read_text(encoding="utf-8") for name in names)


def _policy(script: str) -> str:
    """The browser may run this one script and no other, and may fetch nothing."""
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )


def _parcel(content: bytes, attributes: str) -> str:
    """Base64 has no character that HTML treats specially, so no text in the content can end the element."""
    packed = b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()
    return f'<script type="application/gzip" {attributes}>{packed}</script>'
