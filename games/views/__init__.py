"""Short views: each reads a request, calls a use case, and renders from fresh state."""
