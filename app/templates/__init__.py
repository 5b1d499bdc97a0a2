"""Ready-made buffs to start from."""

from app.templates.catalogue import TEMPLATES, Template
from app.templates.fitting import add_template, missing_attributes

__all__ = ["TEMPLATES", "Template", "add_template", "missing_attributes"]
