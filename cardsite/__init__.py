"""The site: settings, root URLs, the server and the command. It holds no card logic."""
