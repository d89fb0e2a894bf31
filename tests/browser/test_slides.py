import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import run_all

pytestmark = pytest.mark.browser

SHOWN = ".jp-Cell.jp-deck-mod-visible"
FITS_ON_SCREEN = """shown => {
    const cell = document.querySelector(shown), frame = cell.getBoundingClientRect();
    const parts = [...cell.querySelectorAll('table, img, p, button, input, mjx-math')];
    return frame.top >= 0 && frame.bottom <= innerHeight && frame.right <= innerWidth
        && parts.every(part => part.getBoundingClientRect().right <= frame.right + 1);
}"""


def test_every_slide_fits_a_projector_at_every_step(lab, page, tmp_path):
    def assert_fits(name):
        page.wait_for_timeout(400)
        try:
            page.wait_for_function(FITS_ON_SCREEN, arg=SHOWN, timeout=10_000)
        finally:
            page.screenshot(path=tmp_path / f"slide-{name}.png")

    def press(label, times, name):
        button = page.locator(SHOWN).get_by_role("button", name=label, exact=True)
        for count in range(times):
            if button.count():
                button.click()
                assert_fits(f"{name}-{label}-{count}")

    cells = nbformat.read(lab.course / "walk-through.ipynb", as_version=4).cells
    slides = [
        place for place, cell in enumerate(cells) if cell.metadata.slideshow.slide_type == "slide"
    ]
    page.set_viewport_size({"width": 1280, "height": 720})
    lab.open(page, "walk-through.ipynb")
    run_all(page)
    page.locator(".jp-Cell h1").click()
    page.locator(".jp-NotebookPanel-toolbar [data-command='deck:toggle']").click()
    for number, position in enumerate(slides):
        if number:
            page.locator(".jp-deck-mod-direction-forward").click()
        expect(page.locator(SHOWN)).to_have_attribute("data-windowed-list-index", str(position))
        assert_fits(number)
        press("Next line", 14, number)
        press("Show the answer", 1, number)
        press("Next part", 3, number)
