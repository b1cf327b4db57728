"""`Language`, and a folder of data for each. No other package holds a word of any language."""
