"""Colours, and how pegs and replies are drawn and move."""
