"""The circuit. tools/drawing makes the drawings and tables here from it."""
