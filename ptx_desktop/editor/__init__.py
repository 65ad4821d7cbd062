"""The card browser, which is also the pack editor."""
