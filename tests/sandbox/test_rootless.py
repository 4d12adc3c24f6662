"""The tests that depend on who owns what, once more as an unprivileged user."""

from tests.support.node_ids import node_ids
from tests.support.rootless import run_rootless

AGAIN = (
    "test_an_error_leaves_nothing_behind",
    "test_one_process_holds_the_terminal_until_it_is_killed",
    "test_the_doctor_tells_what_holds",
    "test_the_container_is_closed",
    "test_too_many_jobs_are_named_and_ended",
    "test_a_background_job_that_fills_the_disk_is_killed_while_no_command_runs",
    "test_a_fork_tells_exactly_what_the_command_does[best]",
    "test_a_fork_clones_and_renames_folders_as_the_sandbox_does",
    "test_a_snapshot_brings_back_files_workspace_folder_and_exports",
    "test_a_closed_sandbox_has_no_gateway_until_a_host_is_allowed",
    "test_a_published_port_carries_requests_and_websockets",
    "test_what_comes_out_has_no_way_out_and_no_powers",
    "test_the_streams_and_the_exit_code_are_the_commands_own",
    "test_what_it_wrote_is_there_at_each_start_and_is_no_change",
    "test_a_rehearsal_tells_the_streams_the_files_and_the_shell",
)


def test_rootless():
    assert run_rootless("-c", "import os; raise SystemExit(os.geteuid() == 0)").returncode == 0
    tests = node_ids(*AGAIN)
    done = run_rootless("-m", "pytest", "-q", "--tb=short", *tests, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
