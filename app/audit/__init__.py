"""Design faults: suspected by reading the definitions, and reported once a run shows them."""

from app.audit.auditing import audit
from app.audit.findings import KINDS, Finding, Kind, keep_scenario, set_dismissed

__all__ = ["KINDS", "Finding", "Kind", "audit", "keep_scenario", "set_dismissed"]
