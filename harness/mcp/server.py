"""The MCP server on stdio. It only translates: the calls go down a link."""

import asyncio
import itertools
import os
from collections import deque
from contextlib import AbstractAsyncContextManager
from importlib.metadata import version

from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server

from harness.agent.external.calls import EXTERNAL_TOOLS, input_schema
from harness.calls import ToolSpec
from harness.mcp.host_link import HostLink

_CANCELLED = 130
_PROGRESS_SECONDS = 2
_RESULT_SCHEMA = {
    "type": "object",
    "properties": {
        "text": {"type": "string"},
        "exit_code": {"type": ["integer", "null"], "description": "Null unless a command has ended"},
        "waiting_for_input": {"type": "boolean", "description": "Answer it with send_input"},
    },
    "required": ["text", "exit_code", "waiting_for_input"],
}


async def serve(connecting: AbstractAsyncContextManager[HostLink]) -> None:
    """Until the client hangs up."""
    try:
        async with connecting as link:
            await asyncio.shield(_serve_stdio(_server(link, await link.welcome())))
    except asyncio.CancelledError:
        os._exit(_CANCELLED)  # all is tidy, but the SDK reads stdin in a thread that nothing can stop


async def _serve_stdio(server: Server[object]) -> None:
    try:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())
    except* BrokenPipeError:
        pass  # the client died before it had read an answer


def _server(link: HostLink, instructions: str) -> Server[object]:
    async def list_tools(_context: ServerRequestContext[object], _page: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_describe(tool) for tool in EXTERNAL_TOOLS])

    async def call_tool(
        context: ServerRequestContext[object], call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        latest = deque(["Starting"], maxlen=1)
        reporting = asyncio.create_task(_report_progress(context, latest))
        try:
            reply = await link.call(call.name, call.arguments or {}, latest.append)
        finally:
            reporting.cancel()
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=reply.text)],
            structured_content=reply.model_dump(exclude={"failed"}),
            is_error=reply.failed,
        )

    return Server(
        "codriver",
        version=version("codriver"),
        instructions=instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def _report_progress(context: ServerRequestContext[object], latest: deque[str]) -> None:
    """A client that asked for progress may then wait past its own time limit."""
    for beat in itertools.count(1):
        await asyncio.sleep(_PROGRESS_SECONDS)
        await context.session.report_progress(beat * _PROGRESS_SECONDS, message=latest[0])


def _describe(tool: ToolSpec) -> types.Tool:
    return types.Tool(
        name=tool.name,
        description=tool.description,
        input_schema=input_schema(tool),
        output_schema=_RESULT_SCHEMA,
        annotations=types.ToolAnnotations(read_only_hint=not tool.effectful),
    )
