"""Spreadsheets as plain grids: their files, and the spelling of values in their cells."""
