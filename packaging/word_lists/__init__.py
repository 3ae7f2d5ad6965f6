"""Derives each word list from its packaged sources. make_words.py runs it."""
