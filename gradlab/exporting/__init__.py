"""The one way to export a scene or a lesson without a window, for the command and the API alike."""
