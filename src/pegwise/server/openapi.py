"""`python -m pegwise.server.openapi` prints the API's description. It opens no database."""

import json

from pegwise.server.startup import load_django

if __name__ == "__main__":
    load_django()
    from pegwise.server.api import api

    print(json.dumps(api.get_openapi_schema(), indent=2))
