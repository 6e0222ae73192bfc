"""What every route shares: access, limits, errors, headers and replies."""
