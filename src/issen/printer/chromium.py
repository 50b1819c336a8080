"""Has a browser of Chrome's family, with no window, turn a set into PDF or PNG files."""

import base64
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from issen.core.errors import IssenError
from issen.printer.tabletop import Picture

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge", "microsoft-edge")
_INSTALLED = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
_MOST_SECONDS = 300
# The page is written out once it has loaded, and so after this has run.
_DRAW = """<script>onload = () => {
  document.body.textContent = [...document.images].map((image) => {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL("image/png");
  }).join(" ");
}</script>"""


def find_browser() -> str | None:
    """`ISSEN_CHROMIUM`, or one on PATH, or one where its installer puts it."""
    chosen = os.environ.get("ISSEN_CHROMIUM")
    places = [chosen] if chosen else [*_NAMES, *map(os.path.expandvars, _INSTALLED)]
    return next(filter(None, map(shutil.which, places)), None)


def _run(browser: str, page: str, folder: Path, *flags: str) -> bytes:
    (source := folder / "set.html").write_text(page, encoding="utf-8")
    command = [browser, "--headless", "--disable-gpu", "--disable-background-networking", *flags]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")  # it will not start as root otherwise
    command += [f"--user-data-dir={folder / 'profile'}", source.as_uri()]
    try:
        return subprocess.run(command, capture_output=True, timeout=_MOST_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired):
        raise _failure(browser) from None


def _failure(browser: str) -> IssenError:
    return IssenError(f"{browser} made no file: ask for an .html file, and print that in a browser")


def _scratch(beside: Path) -> tempfile.TemporaryDirectory[str]:
    """Not in the system's folder for such things, which a browser from a snap cannot read."""
    return tempfile.TemporaryDirectory(
        prefix="issen-", dir=beside.absolute().parent, ignore_cleanup_errors=True
    )


def as_pdf(browser: str, page: str, beside: Path) -> bytes:
    with _scratch(beside) as folder:
        made = Path(folder) / "set.pdf"
        _run(browser, page, made.parent, "--no-pdf-header-footer", f"--print-to-pdf={made}")
        if not made.exists():
            raise _failure(browser)
        return made.read_bytes()


def as_pngs(browser: str, pictures: list[Picture], beside: Path) -> list[bytes]:
    encoded = (base64.b64encode(picture.svg.encode()).decode() for picture in pictures)
    images = "".join(f'<img hidden src="data:image/svg+xml;base64,{each}">' for each in encoded)
    with _scratch(beside) as folder:
        dumped = _run(browser, f"<!doctype html>{_DRAW}{images}", Path(folder), "--dump-dom")
    found = re.findall(rb"data:image/png;base64,([\w+/=]+)", dumped)
    if len(found) != len(pictures):
        raise _failure(browser)
    return [base64.b64decode(each) for each in found]
