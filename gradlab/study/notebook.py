"""How a notebook asks a scene or a report for its rich display."""

from functools import singledispatch


@singledispatch
def as_html(shown: object) -> str | None:
    """Return the HTML that shows an object, or None for a notebook to print its `repr`.

    Drawing a scene needs the window's code, which this package may not import. So `gradlab.api` registers a
    function here for each type.
    """
    return None
