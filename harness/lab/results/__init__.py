"""What the students have done: the record, the status and the exports."""
