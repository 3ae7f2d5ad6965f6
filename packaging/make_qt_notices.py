"""Writes the notices of the third-party code in Qt, from the attributions in Qt's source.

python packaging/make_qt_notices.py QTBASE QTSVG > packaging/licences/Qt-6.12.txt
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

# Qt files the Wayland client's protocols under the compositor.
MODULES = ("qtcore", "qtdbus", "qtgui", "qtsvg", "qtwaylandcompositor", "qtwidgets")


def _listed(entry: dict[str, Any], *keys: str) -> list[str]:
    values = (entry.get(key, []) for key in keys)
    return [each for value in values for each in ([value] if isinstance(value, str) else value)]


def qt_notices(sources: list[Path]) -> str:
    credits: dict[str, list[str]] = defaultdict(list)  # by licence text, which many share
    for source in sources:
        for file in sorted(source.rglob("qt_attribution.json")):
            found = json.loads(file.read_bytes(), strict=False)
            for entry in found if isinstance(found, list) else [found]:
                if entry["QDocModule"] not in MODULES or entry.get("QtParts") == ["tools"]:
                    continue
                own = _listed(entry, "CopyrightFile", "LicenseFile", "LicenseFiles")
                usual = source / "LICENSES" / f"{entry['LicenseId']}.txt"
                texts = [file.parent / name for name in own] or [usual]
                licence = "\n\n".join(text.read_text(encoding="utf-8").strip() for text in texts)
                lines = [f"* {entry['Name']} ({entry['License']})", *_listed(entry, "Copyright")]
                credits[licence].append("\n  ".join(lines))
    parts = ("\n".join([*names, "", licence]) for licence, names in credits.items())
    return f"\n\n{'-' * 79}\n\n".join(parts)


if __name__ == "__main__":
    print(qt_notices([Path(folder) for folder in sys.argv[1:]]))
