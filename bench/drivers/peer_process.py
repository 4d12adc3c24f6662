"""The process in which mini-swe-agent runs, with its stock text-protocol configuration.

It is started by the peer's own Python, so it imports nothing of codriver. It talks in JSON lines.
"""

# mypy: disable-error-code="import-not-found, misc, no-any-return"

import json
import os
import sys
from typing import Any


def main() -> None:
    pipe = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever the libraries print stays out of the conversation

    import litellm
    import yaml
    from minisweagent import package_dir
    from minisweagent.agents.default import DefaultAgent
    from minisweagent.environments.docker import DockerEnvironment
    from minisweagent.exceptions import FormatError
    from minisweagent.models.litellm_textbased_model import LitellmTextbasedModel

    def tell(**message: Any) -> None:
        print(json.dumps(message), file=pipe, flush=True)

    def ask(**message: Any) -> Any:
        tell(**message)
        return json.loads(sys.stdin.readline() or sys.exit())

    class PipedModel(LitellmTextbasedModel):
        def _query(self, messages: list[dict[str, str]], **_: Any) -> Any:
            reply = ask(ask=[{"role": each["role"], "text": each["content"] or ""} for each in messages])
            message = {"role": "assistant", "content": reply["text"]}
            return litellm.ModelResponse(choices=[{"message": message, "finish_reason": reply["finish"]}])

        def _calculate_cost(self, response: Any) -> dict[str, float]:
            return {"cost": 0.0}

        def _parse_actions(self, response: Any) -> Any:
            try:
                return super()._parse_actions(response)
            except FormatError as error:
                tell(rejected=f"{error.messages[0]['extra']['n_actions']} actions instead of one")
                raise

    class TrialContainer(DockerEnvironment):
        def _start_container(self) -> None:
            self.container_id = job["container"]

        def cleanup(self) -> None:
            """The container still has to be graded."""

        def execute(self, action: dict[str, str], *arguments: Any, **options: Any) -> Any:
            self.command = action["command"]
            return super().execute(action, *arguments, **options)

        def _check_finished(self, output: dict[str, Any]) -> None:
            tell(ran=self.command, exit_code=output["returncode"], output=output["output"][:10_000])
            super()._check_finished(output)

    litellm.telemetry = False
    config = yaml.safe_load((package_dir / "config" / "mini_textbased.yaml").read_text())
    job = ask(ready=True)
    config["environment"]["env"] |= job["variables"]
    agent = DefaultAgent(
        PipedModel(model_name="piped", **config["model"]),
        TrialContainer(image="", executable="podman", cwd=job["folder"], **config["environment"]),
        **config["agent"] | {"step_limit": job["steps"]},
    )
    ending = agent.run(job["task"])
    tell(ended=ending["exit_status"], submission=ending["submission"])


if __name__ == "__main__":
    main()
