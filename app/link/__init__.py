"""The studio's end of the live link."""
