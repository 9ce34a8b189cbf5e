"""The packs that players keep. Each function runs in a thread, inside one transaction."""
