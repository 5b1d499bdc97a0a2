"""A document on disk: its text, saving, changes made by others, and drafts for recovery."""
