"""Trains the evaluator by self-play: `python -m ptx_desktop.jobs.training`."""
