"""Writes the method card and worksheets of puzzles as PDF files. It is loaded late."""
