"""The error of a plan that a form cannot hold."""

from ..semantics.errors import FrameParserError


class FormError(FrameParserError):
    """Writing the plan in this form would drop or guess a part of it."""
