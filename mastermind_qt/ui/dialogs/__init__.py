"""Windows other than the main one. Each is imported when it is first opened."""
