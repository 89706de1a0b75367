"""Turns published data packages into the figures kept in content/monsters/. A build never needs these."""
