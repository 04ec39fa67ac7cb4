"""What each text page is called."""

TITLES = {
    "rules": {"en": "How to play", "fr": "Comment jouer"},
    "strategy": {"en": "Strategy guide", "fr": "Guide de stratégie"},
    "faq": {"en": "Questions and answers", "fr": "Questions et réponses"},
    "fair-play": {"en": "Fair play", "fr": "Fair-play"},
    "terms": {"en": "Terms of use", "fr": "Conditions d’utilisation"},
    "privacy": {"en": "Privacy", "fr": "Confidentialité"},
}
