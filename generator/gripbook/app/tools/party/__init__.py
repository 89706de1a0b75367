"""The party page, which keeps a group's characters."""
