import json
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from pegwise.cli.errors import BadInputError
from pegwise.cli.site import command
from tests.engines.launchers import program
from tests.support.file_host import write_site

WORKFLOW = Path(__file__).parents[2] / ".github/workflows/pages.yml"


@pytest.fixture
def site(capsys):
    def write(target, *options):
        command([str(target), *options])
        return capsys.readouterr().out

    return write


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def seed_in(page):
    return re.search(r'name="pegwise-seed" content="([^"]*)"', page.decode())[1]


def test_it_needs_no_node_and_no_database_and_takes_nothing_of_a_servers_settings(written_site, tmp_path):
    done = write_site(
        tmp_path / "site",
        *("--seed", "friends"),
        PATH="",
        PEGWISE_DATA=str(tmp_path / "data"),
        PEGWISE_PASS="required",
        PEGWISE_CONTACT_EMAIL="host@example.org",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert files_in(tmp_path / "site") == files_in(written_site)
    assert not (tmp_path / "data").exists()


def test_no_file_calls_an_api_and_every_link_of_a_page_is_to_a_file_of_the_site(written_site):
    files = files_in(written_site)
    assert [name for name, content in files.items() if b"api/v1" in content] == []
    pages = [name for name in files if name.endswith(".html")]
    assert len(pages) == 8
    for name in pages:
        links = re.findall(r'\b(?:href|src)="(?!data:)(?:\./)?([^"?#]+)', files[name].decode())
        assert links
        assert set(links) <= set(files), name


def test_a_zip_is_what_a_portal_takes_and_keeps_its_seed(site, written_site, tmp_path):
    target = tmp_path / "new/Site.ZIP"
    site(target, "--seed", "friends")
    site(target)
    with zipfile.ZipFile(target) as archive:
        held = {name: archive.read(name) for name in archive.namelist()}
    assert held == files_in(written_site)
    assert ("index.html" in held, len(held) < 1000) == (True, True)
    assert list(target.parent.iterdir()) == [target]


def test_writing_over_a_site_keeps_its_seed_and_removes_its_old_files(site, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    site(first), site(second)
    before = files_in(first)
    assert seed_in(before["index.html"]) == seed_in(before["embed.html"])
    assert seed_in(before["index.html"]) != seed_in(files_in(second)["index.html"])

    contents = json.loads(before["pegwise-site.json"])
    contents["files"] += ["assets/old.js", "../second/index.html"]
    (first / "pegwise-site.json").write_text(json.dumps(contents), "utf-8-sig")
    (first / "assets/old.js").touch()
    (first / ".DS_Store").touch()
    assert "changed" not in site(first)
    assert files_in(first) == before | {".DS_Store": b""}
    assert (second / "index.html").exists()

    assert f"have changed: the seed was '{contents['seed']}'" in site(first, "--seed", "another")
    assert files_in(first)["sw.js"] != before["sw.js"]


def test_a_seed_is_the_same_however_it_is_typed_and_stays_text(site, tmp_path):
    site(tmp_path, "--seed", ' e\u0301te\u0301\u00a0 "><b>\n')
    assert seed_in((tmp_path / "index.html").read_bytes()) == "été &quot;&gt;&lt;b&gt;"


@pytest.mark.parametrize("seed", ["", "  ", "x" * 201, "a\x00b"])
def test_a_bad_seed(site, tmp_path, seed):
    with pytest.raises(BadInputError, match="1 to 200 printable"):
        site(tmp_path / "site", "--seed", seed)
    assert list(tmp_path.iterdir()) == []


def test_it_refuses_a_place_that_holds_anything_else(site, written_site, tmp_path):
    shutil.copytree(written_site, tmp_path / "added")
    shutil.copytree(written_site, tmp_path / "damaged")
    (tmp_path / "damaged/pegwise-site.json").write_text("{")
    (tmp_path / "own").mkdir()
    for name in ("added/assets/mine.txt", "own/index.html", "file", "text.zip"):
        (tmp_path / name).write_text("mine")
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("cat.jpg", "")
    before = files_in(tmp_path)
    causes = {
        "added": "holds assets/mine.txt",
        "own": "holds index.html",
        "photos.zip": "holds cat.jpg",
        "damaged": "is damaged",
        "file": "is not a folder",
        "text.zip": "is not a zip file",
        "file/below": "can't be written",
    }
    for name, cause in causes.items():
        with pytest.raises(BadInputError, match=cause):
            site(tmp_path / name)
    assert files_in(tmp_path) == before


@pytest.mark.slow
def test_the_workflow_is_valid_and_seeds_with_the_repositorys_name():
    checked = subprocess.run([program("actionlint"), WORKFLOW], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
    assert re.search(r'pegwise site \S+ --seed "\$GITHUB_REPOSITORY"', WORKFLOW.read_text())
