"""The Challenge: sealed deals, the sittings at them, and the Top 10 tables."""
