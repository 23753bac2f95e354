"""Who is playing: devices, names, preferences, records, and the limits on each address."""
