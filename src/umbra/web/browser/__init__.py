"""The app's host in a browser tab, under Pyodide. docs/architecture.md says how its parts fit together."""
