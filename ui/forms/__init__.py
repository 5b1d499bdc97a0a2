"""Forms drawn from the models, for any entry or part of one."""

from ui.forms.view import FormView

__all__ = ["FormView"]
