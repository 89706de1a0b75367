"""Turns content and templates into the site. Build time only."""
