"""Readers of public corpora and teaching files, and the grammar's engine."""
