"""Turns a team's sheets, or the studio's own, into definitions."""
