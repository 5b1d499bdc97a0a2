"""Why? Explanations of a record or a stat, worked out from the trace alone."""

from app.debugging.why.records import explain_record
from app.debugging.why.stats import explain_attribute

__all__ = ["explain_attribute", "explain_record"]
