"""What Markdown may call. Every module here is imported; see `gripbook.publish.directive`."""
