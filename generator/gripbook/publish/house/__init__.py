"""House rules: finding their files, loading them, checking them and trying them out.

They are global to the process, and `app/` reads the lists of rules as it is imported. So `loading` must run before
that, and nothing that it imports may import `app/`.
"""
