"""The node that turns plans into Nav2's actions."""
