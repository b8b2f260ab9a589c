"""The pictures of a web page are stored once, and come back whole."""

from xml.etree import ElementTree

from gradlab.files.web.frames import Frames


def picture(clip, width, text):
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
    <defs><clipPath id="{clip}"><rect width="{width}"/></clipPath></defs>
    <g><g fill="red"></g><g clip-path="url(#{clip})"><g><path d="M0,0"/></g></g><g><text>{text}</text></g></g>
    </svg>"""


def test_a_group_is_shared_whatever_qt_called_its_clip_path():
    frames = Frames()
    numbers = [frames.add(picture(clip, 5, text)) for clip, text in (("c1", "a"), ("c2", "b"), ("c3", "a"))]
    assert numbers == [0, 1, 0]
    assert [groups for _, groups in frames.document()["frames"]] == [(0, 1), (0, 2)]


def test_different_clip_paths_of_one_name_stay_apart_and_text_stays_text():
    frames = Frames()
    for width in (5, 6):
        frames.add(picture("c1", width, "&lt;b&gt; url(#c1)"))
    whole = ElementTree.fromstring(f"<svg>{''.join(frames.document()['groups'])}</svg>")
    widths = {f"url(#{clip.get('id')})": clip[0].get("width") for clip in whole.iter("clipPath")}
    assert [widths[group.get("clip-path")] for group in whole.findall("g[@clip-path]")] == ["5", "6"]
    assert whole.findtext("g/text") == "<b> url(#c1)"
