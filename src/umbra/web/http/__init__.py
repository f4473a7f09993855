"""What the routes share: request bodies, downloads, headers, error replies and templates."""
