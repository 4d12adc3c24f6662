"""Fits a request to what a server and its model can take."""
