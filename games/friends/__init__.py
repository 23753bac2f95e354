"""Several people at one table: gathering by invitation, taking turns, and coming and going."""
