"""Folds a tree into steps. It knows no language: words are read only by a language's closed tables."""
