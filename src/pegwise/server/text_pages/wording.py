"""The words around the pages' own text."""

from pegwise.rules.colours import Language

TITLES: dict[str, dict[Language, str]] = {
    "rules": {"en": "How to play", "fr": "Comment jouer"},
    "strategy": {"en": "Strategy guide", "fr": "Guide de stratégie"},
    "faq": {"en": "Questions and answers", "fr": "Questions et réponses"},
    "fair-play": {"en": "Fair play", "fr": "Fair-play"},
    "terms": {"en": "Terms of use", "fr": "Conditions d’utilisation"},
    "privacy": {"en": "Privacy", "fr": "Confidentialité"},
}

WORDS: dict[Language, dict[str, str]] = {
    "en": {
        "play": "Play",
        "pages": "Pages",
        "report": "Report a problem",
        "write": "Write to the host:",
        "other_language": "fr",
        "other_language_name": "Français",
        "secret": "Secret",
        "guess": "Guess",
        "exact": "exact",
        "exacts": "exact",
        "misplaced": "misplaced",
        "misplaceds": "misplaced",
        "yes": "yes",
        "no": "no",
        "choice": "your choice",
        "unlimited": "no limit",
        "points": "for points",
        "records": "for records",
        "nothing": "unscored",
    },
    "fr": {
        "play": "Jouer",
        "pages": "Pages",
        "report": "Signaler un problème",
        "write": "Écrire à l’hébergeur :",
        "other_language": "en",
        "other_language_name": "English",
        "secret": "Secret",
        "guess": "Essai",
        "exact": "bien placé",
        "exacts": "bien placés",
        "misplaced": "mal placé",
        "misplaceds": "mal placés",
        "yes": "oui",
        "no": "non",
        "choice": "au choix",
        "unlimited": "sans limite",
        "points": "pour les points",
        "records": "pour les records",
        "nothing": "sans points",
    },
}

# Of modes, and of difficulties.
NAMES: dict[str, dict[Language, str]] = {
    "classic": {"en": "Classic", "fr": "Classique"},
    "expert": {"en": "Expert", "fr": "Expert"},
    "daily-code": {"en": "Code of the day", "fr": "Code du jour"},
    "solo": {"en": "Solo", "fr": "Solo"},
    "practice": {"en": "Practice", "fr": "Entraînement"},
    "daily-challenge": {"en": "Daily challenge", "fr": "Défi quotidien"},
    "custom": {"en": "Custom", "fr": "Personnalisé"},
    "duel-computer": {"en": "Duel against the computer", "fr": "Duel contre l’ordinateur"},
    "duel-online": {"en": "Online duel", "fr": "Duel en ligne"},
    "duel-local": {"en": "Pass and play", "fr": "Chacun son tour"},
    "beginner": {"en": "Beginner", "fr": "Débutant"},
    "standard": {"en": "Standard", "fr": "Standard"},
    "advanced": {"en": "Advanced", "fr": "Avancé"},
}
