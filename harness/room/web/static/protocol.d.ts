/** What the server sends. harness/room/core/state.py has the meaning of each field. */

export type Size = [number, number];

export interface Member {
  name: string;
  role: "owner" | "guest" | "ai" | "agent";
  drives: boolean;
  asking: boolean;
  away: boolean;
}

export interface Task {
  number: number;
  asker: string;
  text: string;
  commands: { text: string; exit_code: number | null; running: boolean; failed: boolean }[];
  outcome: string;
  summary: string;
}

export interface Approval {
  who: string;
  call: string;
  line: Line;
  previewed: boolean;
  added: string[];
  changed: string[];
  deleted: string[];
  damage: string[];
}

export interface State {
  name: string;
  owner: string;
  members: Member[];
  ai: { status: string; mood: string; model: string; queued: number; task: Task | null };
  approval: Approval | null;
  snapshots: string[];
  has_workspace: boolean;
  ports: { port: number; host_port: number | null }[];
  pinned: string;
  status: string;
  showing: string;
  starts_in_shell: boolean;
}

export interface Line {
  number: number;
  time: number;
  kind: "said" | "task" | "news" | "command" | "aside" | "question" | "good" | "bad";
  who: string;
  text: string;
  to: string | null;
}

export interface Diff {
  summary: string;
  digest: string;
  files: { action: string; subject: string; details: string; lines: string[] }[];
  more: number;
  held: string[];
  can_undo: boolean;
}

export interface Ending {
  reason: string;
  words: string;
}

/** Terminal output comes apart from these, as binary messages. */
export interface Message {
  waiting?: string;
  welcome?: { session: string; name: string; newest: number; panel: string | null; styles: string | null };
  /** Those that this person may use: how each is written, and what it does. */
  commands?: [string, string][];
  state?: State;
  panel?: unknown;
  chat?: Line[];
  reset?: Size;
  notice?: string;
  end?: Ending;
}

/** The room, as each part of the page sees it. */
export interface Room {
  state: State;
  me: Member;
  commands: [string, string][];
  may(command: string): boolean;
  /** False if the link is down, so that nothing was sent. */
  say(line: string): boolean;
}
