"""One sentence on what is happening, chosen by the fact that it states, and a remedy that was tried."""
