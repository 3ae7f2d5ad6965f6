"""Builds a guess that fits as a person can: by keeping, moving and dropping each row's pegs."""
