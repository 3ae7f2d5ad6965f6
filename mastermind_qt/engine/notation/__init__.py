"""Rows as text: written plainly, and read as people write them. See docs/player/analyse.md.

Reading goes from the small to the large, and no step guesses in silence:

1. `rows` lists every way to take one line as a label, a guess and a reply; `tables` does so for
   the lines under a heading. `replies`, `sentences` and `vocabulary` read the reply.
2. `survey` sets those lines apart from the prose, which `captions` reads. `layout` keeps the way
   on which the lines agree.
3. `counts`, `words`, `colours` and `boards` turn what was written into a game. Wherever it could
   mean more than one thing they ask `doubts`, which answers for the player and keeps the question.
4. `reading` puts it together, and `transcript` holds the player's corrections.
"""
