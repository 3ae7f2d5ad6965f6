"""The board: code, rows, draft and tray."""
