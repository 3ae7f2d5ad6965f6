"""Sentences that several widgets share, by subject. QtCore only."""
