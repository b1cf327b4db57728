"""Carrying commands out, and the forms that other planners take."""
