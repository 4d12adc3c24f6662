"""Network access for a closed sandbox: a proxy to allowed hosts, and published ports.

The gateway serves both: one process on the host for each sandbox that has either. `control` talks to it.
"""
