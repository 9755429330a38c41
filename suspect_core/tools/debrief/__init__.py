"""What a finished interview shows about the interviewer, as data."""
