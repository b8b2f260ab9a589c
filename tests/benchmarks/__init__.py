"""`./run benchmark [frames|descent|start|growth ...]`. docs/measurements.md has the method and the
figures.
"""
