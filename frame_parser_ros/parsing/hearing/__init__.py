"""What is known of an utterance beside its tree: stop words, slips, another language, and the site's own words."""
