from selenium.webdriver.common.by import By

from pegwise.rules import Board


def test_the_embed_is_won_from_a_server_and_a_static_site_and_in_a_sandbox(
    person, blog, shared_server, file_host
):
    site = f"{file_host.url}/games/pegwise"
    for host, mode, sandbox in (
        (shared_server.url, "classic", ""),
        (site, "daily-code", ""),
        (site, "classic", 'sandbox="allow-scripts"'),
    ):
        address = f"{host}/embed.html?mode={mode}&amp;lang=en"
        page = blog.page_framing(address, f'width="360" height="500" {sandbox}')
        person.driver.get(f"{page}?{len(blog.answered)}")
        person.driver.switch_to.frame(person.driver.find_element(By.TAG_NAME, "iframe"))
        person.crack(list(Board(4, 6, False).secrets()))
        person.sees("Cracked in")
