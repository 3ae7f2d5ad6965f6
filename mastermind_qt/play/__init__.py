"""What all modes share: intents, the draft, the snapshot, events and saved facts."""
