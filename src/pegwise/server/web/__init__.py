"""What every route shares: bodies, problems, origins, paging and middleware."""
