"""Chromium without a display, with a record of all that a page complains of or asks for."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

LAPTOP = (1366, 768)
PHONE = (390, 844)
_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def browsing(path: Path, size: tuple[int, int] = LAPTOP, fragment: str = "") -> Iterator[Page]:
    """Opens the file. On leaving, asserts that there was no console error, dialog or request."""
    # Windows and macOS seldom have Chromium, but Playwright can find their Google Chrome.
    chromium = shutil.which("chromium")
    program = {"executable_path": chromium} if chromium else {"channel": "chrome"}
    problems = []

    def note_request(request):
        if not request.url.startswith((path.as_uri(), "data:", "blob:")):
            problems.append(f"request: {request.url}")

    def note_message(message):
        if message.type in ("error", "warning"):
            problems.append(f"console: {message.text}")

    def note_dialog(dialog):
        problems.append(f"dialog: {dialog.message}")
        dialog.dismiss()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**program, args=_QUIET)
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, offline=True)
        page.on("request", note_request)
        page.on("console", note_message)
        page.on("dialog", note_dialog)
        page.on("pageerror", lambda error: problems.append(f"script: {error}"))
        try:
            page.goto(path.as_uri() + fragment)
            yield page
        finally:
            browser.close()
            assert not problems, problems


def handed_back(page: Page) -> tuple[str, bytes]:
    """Presses the page's button, and returns the name and the content of the file that it gives."""
    with page.expect_download() as download:
        page.click("#hand-back")
    return download.value.suggested_filename, download.value.path().read_bytes()
