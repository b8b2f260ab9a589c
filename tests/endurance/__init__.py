"""A seeded random user, killed now and then. `./run endurance [ACTIONS [SEED]]` runs it at length."""
