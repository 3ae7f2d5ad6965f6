"""Finds the files in resources/."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """Wheels and bundles keep resources inside the package; a checkout keeps them beside it."""
    package = Path(__file__).resolve().parent
    inside = package / "resources"
    return (inside if inside.is_dir() else package.parent / "resources").joinpath(*parts)
