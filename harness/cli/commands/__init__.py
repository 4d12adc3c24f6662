"""One module or folder for each `codriver` command."""
