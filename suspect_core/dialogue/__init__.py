"""From clauses and context to moves."""
