"""A grappling reference and table tool for fantasy role-playing games."""
