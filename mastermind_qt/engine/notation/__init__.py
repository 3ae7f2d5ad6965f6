"""Rows as text: written plainly, and read as people write them. See docs/player/analyse.md."""
