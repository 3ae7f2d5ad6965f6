"""Turn intents into new states and hand them to the models. QtCore only."""
