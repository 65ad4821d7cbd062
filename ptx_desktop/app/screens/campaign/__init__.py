"""The campaign's map, and making a challenge of one's own."""
