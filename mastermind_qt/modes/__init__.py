"""One file for each mode, and their catalogue. Plain Python."""
