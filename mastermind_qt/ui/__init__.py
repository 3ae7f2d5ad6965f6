"""Widgets. They paint the models and hand intents to the controllers."""
