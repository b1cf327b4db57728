"""Our command grammar: the `.yaml` files here, and the generator that turns them into labelled sentences."""
