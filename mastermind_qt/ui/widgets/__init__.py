"""Labels, buttons, cards and pictures that know of no game."""
