"""Retraining on the robot: lessons, corrections, the gate and the worker."""
