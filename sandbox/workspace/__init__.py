"""A user's folder goes into a sandbox as a copy, and comes back only as changes that they apply."""

from sandbox.workspace.changeset import ChangeSet
from sandbox.workspace.create import copy_in
from sandbox.workspace.git.merge import Keep
from sandbox.workspace.inbound.sync import Synced
from sandbox.workspace.store.selection import Selection
from sandbox.workspace.working_copy import WorkingCopy

__all__ = ["ChangeSet", "Keep", "Selection", "Synced", "WorkingCopy", "copy_in"]
