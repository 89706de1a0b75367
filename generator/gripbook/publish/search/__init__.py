"""What search can find, and the index that Pagefind makes of it."""
