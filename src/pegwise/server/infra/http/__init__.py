"""What every route shares: bodies, problems, origins, paging, middleware and static files."""
