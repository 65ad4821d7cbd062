"""Pictures drawn in code: ideas, places, regimes, portraits and boards."""
