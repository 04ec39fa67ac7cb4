"""The routes that do not take the quick lane; * stands for any text."""

# What can take long, by kind. An address's kinds take turns on the slow thread, so a class that signs in
# holds up neither a guess nor the next class's reviews.
SLOW_ROUTES = {
    "passwords, with the merges and deletions that follow them": (
        "POST /api/v1/accounts",
        "POST /api/v1/sessions",
        "POST /api/v1/recoveries",
        "POST /api/v1/me/password",
        "POST /api/v1/me/recovery-code",
        "POST /api/v1/me/waiting-guest/merge",
        "DELETE /api/v1/me",
    ),
    "the solver": ("POST /api/v1/solver/*", "GET /api/v1/games/*/summary"),
    "data in bulk": (
        "GET /api/v1/me/export",
        "POST /api/v1/me/offline-games",
        "GET /api/v1/groups/*/standings.*",
        "GET /api/v1/rooms/*/results.*",
    ),
    "the API's description": ("* /api/v1/openapi.json",),
    "the admin pages": ("* /admin/*",),
}

# On SQLite, those that wait together share one commit. Each runs whole while the database is locked, so only
# brief changes belong here.
GROUPED_ROUTES = ("POST /api/v1/games", "POST /api/v1/games/*/guesses")

# Reads that a whole room asks for at once. On SQLite they have one thread, which gets through them sooner
# than several that keep taking the interpreter from each other.
CROWDED_ROUTES = ("GET /api/v1/rooms/*",)
