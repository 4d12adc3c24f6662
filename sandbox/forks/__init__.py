"""Throwaway copies of a sandbox, for trying a command."""
