"""The subcommands of `gradlab`."""
