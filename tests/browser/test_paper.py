import re

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from tests.browser.paper import picture_of, printed, text_of
from tests.browser.visitor import DESKTOP


@pytest.mark.parametrize(("level", "each", "count"), [("easy", 6, 2), ("hard", 12, 1)])
def test_a_worksheet_is_black_and_white_and_whole_on_a4_and_letter(visit, level, each, count):
    teacher = visit(
        f"/worksheet?level={level}&each={each}&pages={count}&seed=7", size=DESKTOP, color_scheme="dark"
    )
    expect(teacher.button("Print")).to_be_visible(timeout=60_000)
    for paper in ("A4", "Letter"):
        pages = printed(teacher, paper)
        texts = list(map(text_of, pages))
        for number, text in enumerate(texts[:count], 1):
            assert text.startswith(f"Find the code · sheet {number}")
            assert re.findall(r"\d+", text.partition("wrong place")[2]) == [str(at + 1) for at in range(each)]
        assert texts[count].startswith("Answer key · sheet 1")
        assert not re.search("Print|Today|Level|orange|yellow", " ".join(texts))
        red, green, blue = picture_of(pages[0]).convert("RGB").split()
        assert [ImageChops.difference(red, other).getextrema()[1] for other in (green, blue)] == [0, 0]
        assert red.getpixel((2, 2)) == 255
    assert teacher.context.cookies() == []


def test_a_worksheets_address_gives_the_same_sheets(visit):
    teacher = visit("/worksheet", language="fr")
    expect(teacher.page).to_have_url(re.compile("seed="))
    rows = teacher.page.locator(".paper-puzzles")
    first = rows.aria_snapshot()
    teacher.page.reload()
    assert rows.aria_snapshot() == first
    teacher.assert_accessible()
    teacher.find("radio", "Grilles vierges").check()
    expect(teacher.find("heading", "Trouvez le code")).to_be_visible()
    assert len(printed(teacher, "Letter")) == 1
