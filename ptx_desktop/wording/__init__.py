"""Events, prompts, refusals and card effects as sentences."""
