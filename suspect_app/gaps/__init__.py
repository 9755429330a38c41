"""What went unanswered: found in interviews, answered by a writer, merged into the case."""
