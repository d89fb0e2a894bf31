"""Picture a notebook in JupyterLab, a screenful at a time: `python tools/screenshot.py -h`."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.jupyter import choose, launch_chromium, run_all, serving_lab

_OVERLAP_PIXELS = 60
_STEP_PIXELS = 700


def picture_each_screen(page: Page, stem: Path) -> None:
    panel = page.locator(".jp-WindowedPanel-outer").first
    panel.hover()
    top, number = 0, 1
    last_cell = page.locator(".jp-Cell").last
    while number == 1 or last_cell.bounding_box()["y"] > page.viewport_size["height"] - 200:
        # By wheel and in small steps: a jump lands wrongly while cells off screen are unmeasured.
        while abs(gap := top - panel.evaluate("panel => panel.scrollTop")) > 1:
            page.mouse.wheel(0, max(gap, -_STEP_PIXELS))
            page.wait_for_timeout(400)
            if gap > 0:
                break
        path = stem.with_name(f"{stem.name}-{number}.png")
        panel.screenshot(path=path)
        print(path)
        top += panel.evaluate("panel => panel.clientHeight") - _OVERLAP_PIXELS
        number += 1


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("notebook", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--width", type=int, default=1280)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--stored", action="store_true", help="as it opens, before Run All")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as scratch,
        serving_lab(Path(scratch)) as lab,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": options.width, "height": 2000})
        lab.open(page, options.notebook.name)
        if options.dark:
            choose(page, "Settings", "Theme", "JupyterLab Dark")
        if not options.stored:
            run_all(page)
            page.wait_for_timeout(2000)  # JupyterLab scrolls to the last cell after a moment.
        picture_each_screen(page, options.out / options.notebook.stem)


if __name__ == "__main__":
    main()
