"""Starting and stopping the built-in server."""
