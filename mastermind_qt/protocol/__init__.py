"""The solver's questions and answers, and the wire that they cross. Plain values."""
