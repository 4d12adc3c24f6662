"""The project file, codriver.yaml: what it may say, reading it, trusting it, and writing a first one."""
