"""A position as small whole numbers, for an evaluator to learn from. Cards are described by what they do."""
