"""Decides once whether an utterance may be carried out, and what to ask or say."""
