"""The web server: one package per feature, over the plumbing in `infra`. The modules here join them."""
