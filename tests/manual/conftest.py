import pytest

import gradlab
from tests.manual.reader import Reader, provide_files


@pytest.fixture
def reader(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    provide_files()
    # The window would wait for somebody to close it.
    monkeypatch.setattr(
        gradlab, "show", lambda x, *y, **settings: gradlab.scene(x, *y, **settings) if y else x
    )
    return Reader()
