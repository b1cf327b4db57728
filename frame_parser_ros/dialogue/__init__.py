"""Who is heard and in what order, and what an utterance means after the ones before it."""
