"""`pegwise site`"""

import secrets
import unicodedata
from pathlib import Path

from pegwise.cli.errors import BadInputError, Parser
from pegwise.server.infra.config import StartError

LONGEST_SEED = 200


def command(arguments: list[str]) -> None:
    """Write the game as files for any web host, with no server."""
    parser = Parser("site", command.__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a folder, or a file that ends in .zip")
    parser.add_argument(
        "--seed",
        metavar="TEXT",
        help="decides the Codes of the day (default: that of the site already there, else a random one)",
    )
    options = parser.parse_args(arguments)
    target = options.folder.expanduser()
    asked = None if options.seed is None else _tidy(options.seed)
    from pegwise.server.startup import load_django
    from pegwise.site.files import site_files
    from pegwise.site.writing import OccupiedError, earlier_seed, write_site

    try:
        # For its templates alone: no database is opened.
        load_django()
        earlier = earlier_seed(target)
        seed = asked or earlier or secrets.token_hex(6)
        write_site(target, seed, site_files(seed))
    except StartError as error:
        raise BadInputError(str(error)) from None
    except OccupiedError as error:
        raise BadInputError(f"{error}: name another place") from None
    except OSError as error:
        raise BadInputError(f"{target} can't be written: {error.strerror}") from None
    print(f"Wrote the site to {target}, with the seed {seed!r}. Put it on any web host.")
    if earlier and earlier != seed:
        print(f"Its Codes of the day have changed: the seed was {earlier!r}.")


def _tidy(typed: str) -> str:
    seed = " ".join(unicodedata.normalize("NFC", typed).split())
    if not (0 < len(seed) <= LONGEST_SEED and seed.isprintable()):
        raise BadInputError(f"a seed has 1 to {LONGEST_SEED} printable characters")
    return seed
