"""What a buff or skill does, in plain words that can be translated."""

from app.describing.entries import Line, describe, filled

__all__ = ["Line", "describe", "filled"]
