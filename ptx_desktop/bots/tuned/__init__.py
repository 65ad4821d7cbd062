"""The evaluator whose weights were set by hand and tuned by self-play. It estimates; the engine decides."""
