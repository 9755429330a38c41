"""What he answers from: one module for each source."""
