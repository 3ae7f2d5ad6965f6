"""Reasons from the rows as a person does, without a list of codes."""
