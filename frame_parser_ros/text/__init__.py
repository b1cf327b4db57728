"""Transcripts as tokens with offsets, and the quantities in them."""
