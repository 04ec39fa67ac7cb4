"""Django's settings. What a host may change comes from the environment, through `config`."""

import os
import secrets
from pathlib import Path

from pegwise.server.infra.config import read_config
from pegwise.server.infra.database.connection import database_settings

CONFIG = read_config(os.environ)
BUNDLE = Path(__file__).parent.parent / "bundle"

DEBUG = False
# `startup` replaces it with the key that the database keeps.
SECRET_KEY = secrets.token_urlsafe(48)
# With a public address, `public_address` redirects every other host name to it.
ALLOWED_HOSTS = ["*"]
ROOT_URLCONF = "pegwise.server.urls"
MODE_HOOKS = "pegwise.server.plugins.HOOKS"
DATABASES = {"default": database_settings(CONFIG)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "Europe/Paris"
LANGUAGE_CODE = "en-gb"
# Of the text pages, each under its own name.
LANGUAGES = [
    ("en", "English"),
    ("fr", "Français"),
]
STATIC_URL = "/static/"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 1000

INSTALLED_APPS = [
    "pegwise.server.infra.http",
    "pegwise.server.infra.limits",
    "pegwise.server.infra.live",
    "pegwise.server.infra.signing",
    "pegwise.server.names",
    "pegwise.server.players",
    "pegwise.server.players.receipts",
    "pegwise.server.passes",
    "pegwise.server.groups",
    "pegwise.server.rankings",
    "pegwise.server.rankings.ratings",
    "pegwise.server.games",
    "pegwise.server.notifications.push",
    "pegwise.server.notifications",
    "pegwise.server.dailies",
    "pegwise.server.duels",
    "pegwise.server.progress",
    "pegwise.server.rounds",
    "pegwise.server.races",
    "pegwise.server.rooms",
    "pegwise.server.sets",
    "pegwise.server.classes",
    "pegwise.server.moderation",
    "pegwise.server.pages",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
]

MIDDLEWARE = [
    "pegwise.server.infra.http.middleware.forwarded_headers",
    "pegwise.server.infra.http.middleware.safety_headers",
    "pegwise.server.infra.http.middleware.public_address",
    "pegwise.server.infra.http.middleware.request_limits",
    "pegwise.server.infra.http.middleware.admin_sessions",
    "pegwise.server.players.auth.keep_cookie",
    "pegwise.server.players.auth.notice_header",
]
# These ask for the middleware that `admin_sessions` applies to the admin pages alone.
SILENCED_SYSTEM_CHECKS = ["admin.E408", "admin.E409", "admin.E410"]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

AUTHENTICATION_BACKENDS = ["pegwise.server.moderation.desk.access.ModeratorBackend"]
PASSWORD_HASHERS = ["pegwise.server.players.passwords.CappedArgon2"]
_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator"},
    {"NAME": f"{_VALIDATORS}.NumericPasswordValidator"},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
    {
        "NAME": f"{_VALIDATORS}.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ["nickname", "username"]},
    },
]

CSRF_TRUSTED_ORIGINS = [CONFIG.public_url] if CONFIG.public_url else []
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = CONFIG.secure
CSRF_COOKIE_PATH = SESSION_COOKIE_PATH = "/admin/"
CSRF_COOKIE_HTTPONLY = True
SESSION_COOKIE_AGE = 12 * 60 * 60

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "pegwise.server.infra.http.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
            "datefmt": "%Y-%m-%dT%H:%M:%SZ",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # A refused request is the client's business; Django would warn of each one, and quote a suspicious one.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "django.security": {"level": "CRITICAL"}},
}
