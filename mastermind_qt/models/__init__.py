"""What widgets show, as Qt models. QtCore only."""
