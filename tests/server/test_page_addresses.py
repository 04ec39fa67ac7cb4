import pytest

from pegwise.server.pages.addresses import SCREENS, TEXT_PAGES
from pegwise.server.pages.text_pages import TITLES


def test_every_screen_of_the_built_page_is_found(client, db):
    assert "/play/*" in SCREENS
    assert {client.get(screen.replace("*", "any")).status_code for screen in SCREENS} == {200}


@pytest.mark.parametrize(("path", "status"), [("/me/unheard-of", 200), ("/mine", 404), ("/rules/1", 404)])
def test_only_the_first_segment_decides_the_status(client, path, status):
    assert client.get(path).status_code == status


def test_the_server_writes_the_text_pages_that_the_page_links_to():
    assert tuple(TITLES) == TEXT_PAGES
