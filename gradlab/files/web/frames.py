"""The pictures of a web page. A group of shapes that several of them share is stored only once."""

import re
import zlib
from functools import lru_cache
from hashlib import sha256
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

_SVG = "{http://www.w3.org/2000/svg}"
_REFERENCE = re.compile(r"(?<=url\(#)[^)]+")
_QUOTE = {'"': "&quot;"}
# Browsers read `href` without its namespace.
_NAMES = {
    "{http://www.w3.org/XML/1998/namespace}space": "xml:space",
    "{http://www.w3.org/1999/xlink}href": "href",
}


class Frames:
    """Collects SVG pictures as Qt writes them: one outer group, with a group in it for each pen and brush."""

    def __init__(self) -> None:
        self._groups: dict[str, int] = {}
        self._frames: dict[tuple[str, tuple[int, ...]], int] = {}
        self._packer = zlib.compressobj()
        # About how many bytes the pictures take when they are compressed.
        self.packed_size = 0

    def add(self, svg: str) -> int:
        """Store a picture, and return the number by which `pictures.js` shows it."""
        root = ElementTree.fromstring(svg)
        (outer,) = root.findall(f"{_SVG}g")
        definitions = {each.attrib["id"]: each for each in root.iterfind(f"{_SVG}defs/*[@id]")}
        groups = [_with_definitions(group, definitions) for group in outer if _draws(group)]
        new = "".join(group for group in groups if group not in self._groups)
        self.packed_size += len(self._packer.compress(new.encode()) + self._packer.flush(zlib.Z_SYNC_FLUSH))
        numbers = tuple(self._groups.setdefault(group, len(self._groups)) for group in groups)
        attributes = _attributes("svg", ("viewBox", root.attrib["viewBox"]), *outer.items())
        return self._frames.setdefault((attributes, numbers), len(self._frames))

    def document(self) -> dict[str, Any]:
        """Return the groups, and for each frame its attributes and the numbers of its groups."""
        return {"groups": list(self._groups), "frames": list(self._frames)}


def _draws(element: Element) -> bool:
    """Qt opens a group at each change of pen, and most of those stay empty."""
    return element.tag != f"{_SVG}g" or any(map(_draws, element))


def _with_definitions(group: Element, definitions: dict[str, Element]) -> str:
    """Return the group's markup, after that of the clip paths and gradients which it uses.

    Qt numbers those afresh in each picture, so here each is named after its content.
    """
    used: dict[str, str] = {}

    def rename(reference: re.Match[str]) -> str:
        definition = definitions[reference[0]]
        definition.set("id", "")
        name = "d" + sha256(_markup(definition).encode()).hexdigest()[:10]
        definition.set("id", name)
        used[name] = _markup(definition)
        return name

    for element in group.iter():
        for attribute in ("clip-path", "fill", "stroke"):
            if element.get(attribute, "").startswith("url("):
                element.set(attribute, _REFERENCE.sub(rename, element.attrib[attribute]))
    return "".join(used.values()) + _markup(group)


def _markup(element: Element) -> str:
    tag = element.tag.removeprefix(_SVG)
    inside = escape(element.text or "") if tag == "text" else "".join(map(_markup, element))
    return f"<{tag}{_attributes(tag, *element.items())}>{inside}</{tag}>"


@lru_cache(1024)
def _attributes(tag: str, *attributes: tuple[str, str]) -> str:
    return "".join(
        f' {_NAMES.get(name, name)}="{escape(value, _QUOTE)}"'
        for name, value in attributes
        # Each text names its own font, and a group that repeated it would differ from its equals.
        if tag == "text" or not name.startswith("font-")
    )
