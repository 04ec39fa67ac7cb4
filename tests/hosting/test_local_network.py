import segno

ADDRESS = "http://192.168.1.20:8000"


def test_the_local_address_is_printed_with_its_qr_code_and_used_in_links(ready_on):
    with ready_on("sqlite", PEGWISE_LOCAL_URL=ADDRESS, PYTHONIOENCODING="utf-8") as server:
        _, invitation, *drawing, _ = server.log.splitlines()
        assert server.player().read("/site")["share_url"] == ADDRESS
    assert invitation.endswith(ADDRESS)
    dark = [[cell not in lit for cell in line] for line in drawing for lit in ("▀█", "▄█")]
    expected = [list(map(bool, row)) for row in segno.make_qr(ADDRESS).matrix_iter(border=4)]
    assert dark[: len(expected)] == expected
