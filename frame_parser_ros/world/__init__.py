"""The things in a robot's world, and which of them a phrase means."""
