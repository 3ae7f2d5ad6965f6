"""The languages that the game speaks. Each has its files in translations/."""

ENGLISH = "en"
# By their codes, which preferences and `--language` use, and under their own names.
LANGUAGES = {
    "de": "Deutsch",
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "ru": "Русский",
}
