"""What the instructor does to the class, from the page or the command line."""
