"""The buffs as a table: its columns and cells, and edits to many of them at once."""
